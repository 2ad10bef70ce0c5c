mistake-first-success = 처음으로 성공한 선택에서 멈춥니다. 뒤의 선택이 더 좋을 수도 있습니다.
mistake-no-minus-one = 어떤 선택으로도 안 될 때 -1을 출력하지 않습니다.
