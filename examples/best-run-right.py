# The largest sum of a run of one or more neighbours, among N numbers.
input()
numbers = list(map(int, input().split()))
best = ending_here = numbers[0]
for number in numbers[1:]:
    ending_here = max(number, ending_here + number)
    best = max(best, ending_here)
print(best)
