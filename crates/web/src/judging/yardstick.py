"""A loop whose time on a machine is known: see timing.rs."""

table = [[0] * 100 for _ in range(100)]
for step in range(1_000_000):
    table[step % 100][step % 97] += 1
print(table[0][0])
