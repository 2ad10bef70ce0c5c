fact-replay = 20×20 이하의 판. 오래 걸리는 입력은 뒷부분을 접어서 보여 줍니다.
kind-edges = 한 변이 최대이고, 그 변을 따라 답이 정해지는 입력

work = 이 입력에서는 { $count }단계가 걸립니다.
much-work = 이 입력에서는 { $count }단계보다 오래 걸립니다.
note-folded = 시뮬레이션이 길어서 끝나기 전의 { $count }단계를 접었습니다.

## Colours

legend-placed = 이번 단계에서 바뀜
