refused = { $verdict }: { $why }
no-right-output = 채점에 나올 수 없는 입력이라 맞는 출력이 없습니다.
