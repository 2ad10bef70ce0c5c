mistake-no-undo = 선택을 되돌리지 않습니다. 재귀 호출이 끝나면 호출 전에 바꾼 것을 모두 원래대로 돌려놓으세요.
mistake-no-return-true = 첫 번째 답을 찾은 뒤에도 탐색을 계속해서 답을 여러 번 출력합니다. 재귀 호출이 성공하면 바로 반환하거나, 출력한 뒤 프로그램을 끝내세요.

## Colours

legend-bad = 문제가 되는 칸
legend-undone = 되돌렸거나 남겨진 칸
