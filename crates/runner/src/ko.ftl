unknown-language = { $file }의 언어를 알 수 없습니다. 확장자를 .c, .cpp, .rs, .py, .java, .js 중 하나로 하거나 -c로 실행 명령을 주세요
unreadable-source = { $file } 파일을 읽을 수 없습니다: { $cause }
source-too-large = 소스 파일이 한도인 16 MiB를 넘습니다
install = `{ $tool }` 명령을 찾을 수 없습니다. `{ $command }` 등으로 설치하세요
not-python = --python으로 지정한 프로그램이 Python 3가 아닙니다
program-gone = { $tool } 파일을 찾을 수 없습니다
needs-unix = `test`는 Linux와 macOS에서 동작합니다. Windows에서는 WSL을 쓰세요
