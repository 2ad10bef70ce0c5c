mistake-first-success = 처음으로 성공한 선택에서 멈춥니다. 뒤의 선택이 더 좋을 수도 있습니다.
mistake-no-minus-one = 어떤 선택으로도 안 될 때 -1을 출력하지 않습니다.
mistake-no-undo = 한 선택에서 바꾼 것이 다음 선택에도 남아 있습니다. 전체를 복사해서 쓰거나, 재귀 호출이 끝난 뒤 바꾼 것을 모두 되돌리세요.
mistake-first-never-picked = 조합에 첫 번째 후보가 한 번도 들어가지 않습니다. 첫 반복문은 인덱스 0에서 시작하세요.
mistake-last-never-picked = 조합에 마지막 후보가 한 번도 들어가지 않습니다. 반복문의 끝을 확인하고, 목록이 끝났는지보다 다 골랐는지를 먼저 검사하세요.
mistake-pick-missing = 하나를 덜 고릅니다. 재귀가 끝나는 깊이를 확인하세요.
mistake-pick-extra = 하나를 더 고릅니다. 재귀가 끝나는 깊이를 확인하세요.
mistake-picked-twice = 같은 후보를 두 번 고를 수 있어서 실제로는 덜 고르게 됩니다. 다음 반복문은 방금 고른 것의 다음부터 시작하세요.
mistake-greedy = 매번 당장 가장 좋아 보이는 것을 고르고 다시 바꾸지 않습니다. 모든 조합을 시도해야 합니다.

kind-planted = 최선의 선택이 맨 앞, 맨 뒤, 또는 가운데의 후보들 하나뿐인 입력

## Replay

picks = 고른 것: { $slots }개 중 { $made }개 (지금까지의 최선: { $best })
step-start = 주어진 그대로의 판입니다. 아직 아무것도 고르지 않았습니다.
step-fail = 이 선택으로는 결과가 나오지 않습니다.
step-undo = { $pick } 뒤에 이어지는 경우를 모두 보았습니다. 다음 선택도 같은 판에서 시작하도록, 고르기 전의 복사본으로 되돌립니다.
step-no-undo = 올바른 탐색은 여기서 { $pick } 선택을 되돌립니다. 판을 그대로 두면 이 선택의 흔적이 뒤의 선택에 섞입니다.

## Colours

legend-bad = 되돌리지 않은 칸
legend-placed = 방금 고른 칸
