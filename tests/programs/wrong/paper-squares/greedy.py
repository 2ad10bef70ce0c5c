marked = {(r, c) for r in range(10) for c, cell in enumerate(input().split()) if cell == "1"}
sheets = 0
for size in range(5, 0, -1):
    stock = 5
    for r, c in sorted(marked):
        sheet = {(r + i, c + j) for i in range(size) for j in range(size)}
        if stock and sheet <= marked:
            marked -= sheet
            stock -= 1
            sheets += 1
print(-1 if marked else sheets)
