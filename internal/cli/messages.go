package cli

import "github.com/gridsmith-go/gridsmith/internal/msg"

// Help and usage.
var (
	rootShort = msg.Text{EN: "Solve, explain and judge grid puzzles", KO: "격자 퍼즐 풀이, 설명, 채점"}
	rootLong  = msg.Text{
		EN: "gridsmith solves grid puzzles exactly, shows why the answer is right, and judges\nyour own solution offline.\n\nPuzzles: %s",
		KO: "gridsmith는 격자 퍼즐을 정확히 풀고, 왜 그 답인지 보여 주고,\n내 풀이를 오프라인으로 채점합니다.\n\n퍼즐: %s",
	}
	usageHeading    = msg.Text{EN: "Usage:", KO: "사용법:"}
	commandsHeading = msg.Text{EN: "Commands:", KO: "명령:"}
	examplesHeading = msg.Text{EN: "Examples:", KO: "예시:"}
	flagsHeading    = msg.Text{EN: "Flags:", KO: "옵션:"}
	defaultLabel    = msg.Text{EN: "default", KO: "기본값"}
	helpHelp        = msg.Text{EN: "Show help", KO: "도움말 보기"}
	langHelp        = msg.Text{EN: "language of messages (default: from the locale)", KO: "메시지 언어 (기본값: 로캘을 따름)"}
	formatHelp      = msg.Text{EN: "output format", KO: "출력 형식"}
	seedHelp        = msg.Text{EN: "seed of the random cases", KO: "무작위 케이스의 시드"}
	versionShort    = msg.Text{EN: "Print the version", KO: "버전 출력"}
	completionShort = msg.Text{EN: "Print a shell completion script", KO: "셸 자동 완성 스크립트 출력"}

	seeHelp        = msg.Text{EN: "%s\nSee \"%s --help\".", KO: "%s\n\"%s --help\"를 참고하세요."}
	badUsage       = msg.Text{EN: "bad usage: %s", KO: "잘못된 사용법: %s"}
	noSuchCommand  = msg.Text{EN: "unknown command %s", KO: "알 수 없는 명령입니다: %s"}
	didYouMean     = msg.Text{EN: "unknown command %s; did you mean %s?", KO: "알 수 없는 명령입니다: %s. 혹시 %s인가요?"}
	noSuchPuzzle   = msg.Text{EN: "unknown puzzle %s; the puzzles are %s", KO: "알 수 없는 퍼즐입니다: %s. 퍼즐 목록: %s"}
	noSuchShell    = msg.Text{EN: "unknown shell %s; the shells are %s", KO: "알 수 없는 셸입니다: %s. 셸 목록: %s"}
	noSuchFlag     = msg.Text{EN: "unknown flag %s", KO: "알 수 없는 옵션입니다: %s"}
	flagNeedsValue = msg.Text{EN: "--%s needs a value", KO: "--%s 옵션에 값이 필요합니다"}
	badFlagValue   = msg.Text{EN: "--%s %s: %s", KO: "--%s 값 %s: %s"}
	wantOneOf      = msg.Text{EN: "expected one of %s", KO: "다음 중 하나여야 합니다: %s"}
	wantNumber     = msg.Text{EN: "expected a whole number from %s to %s", KO: "%s 이상 %s 이하의 정수여야 합니다"}
	argsMissing    = msg.Text{EN: "an argument is missing: %s", KO: "인자가 부족합니다: %s"}
	extraArg       = msg.Text{EN: "unexpected argument %s", KO: "불필요한 인자입니다: %s"}
)

// Files and input.
var (
	aboutFile    = msg.Text{EN: "%s: %s", KO: "%s: %s"}
	noSuchFile   = msg.Text{EN: "no such file or folder", KO: "파일이나 폴더가 없습니다"}
	notPermitted = msg.Text{EN: "permission denied", KO: "권한이 없습니다"}
	isAFolder    = msg.Text{EN: "this is a folder, not a file", KO: "파일이 아니라 폴더입니다"}
	typeInput    = msg.Text{EN: "%s\n\nEnd with %s on a line of its own.", KO: "%s\n\n다 입력했으면 새 줄에서 %s 키를 누르세요."}
	aNote        = msg.Text{EN: "note: %s", KO: "참고: %s"}
	reading      = msg.Text{EN: "reading: %d MB", KO: "읽는 중: %d MB"}
	solving      = msg.Text{EN: "solving", KO: "푸는 중"}
)

// solve, show, gen and validate.
var (
	solveShort = msg.Text{EN: "Print the exact answer for an input", KO: "입력의 정확한 답 출력"}
	solveLong  = msg.Text{
		EN: "Print the contest's output for each input, at contest size or far past it.\nWith no FILE, or with -, read standard input.",
		KO: "각 입력에 대한 대회 출력을 그대로 보여 줍니다. 대회 제한보다 훨씬 큰 입력도 풉니다.\nFILE이 없거나 -이면 표준 입력을 읽습니다.",
	}
	foreignFlag = msg.Text{EN: "--%s is only for %s", KO: "--%s 옵션은 %s에서만 쓸 수 있습니다"}

	showShort = msg.Text{EN: "List the puzzles, or print a statement with its limits and samples", KO: "퍼즐 목록, 또는 문제 설명과 제한과 예제 보기"}

	genShort = msg.Text{EN: "Print a contest-legal input", KO: "대회 제한에 맞는 입력 생성"}
	genLong  = msg.Text{
		EN: "Print one contest-legal input from the families that check uses.\nThe same flags always give the same bytes.",
		KO: "check가 쓰는 케이스 유형에서 대회 제한에 맞는 입력 하나를 출력합니다.\n옵션이 같으면 결과도 항상 같습니다.",
	}
	familyHelp   = msg.Text{EN: "the `NAME` of the family to draw from", KO: "케이스 유형의 이름(`NAME`)"}
	sizeHelp     = msg.Text{EN: "the input's size; --list says what it measures", KO: "입력의 크기. 무엇의 크기인지는 --list 참고"}
	listHelp     = msg.Text{EN: "list the puzzle's families", KO: "케이스 유형 목록 보기"}
	sizeMeans    = msg.Text{EN: "--size is %s, from %d to %s.", KO: "--size: %s (%d 이상 %s 이하)"}
	noSuchFamily = msg.Text{EN: "unknown family %s; the families are %s", KO: "알 수 없는 유형입니다: %s. 유형 목록: %s"}
	noCaseOfSize = msg.Text{EN: "the family %s has no case of size %d; leave out --size, or use --family random", KO: "%s 유형에는 크기가 %d인 케이스가 없습니다. --size를 빼거나 --family random을 쓰세요"}

	validateShort = msg.Text{EN: "Check input files against the contest's form and limits", KO: "입력 파일이 대회 형식과 제한에 맞는지 검사"}
	validateLong  = msg.Text{
		EN: "Name each rule of the contest's form and limits that an input breaks.\nUnlike solve, this is strict: only the plain form passes.",
		KO: "입력이 어긴 대회 형식과 제한을 하나씩 알려 줍니다.\nsolve와 달리 표준 형식만 통과합니다.",
	}
	isValid      = msg.Text{EN: "ok", KO: "통과"}
	moreBroken   = msg.Text{EN: "and %s more", KO: "그 밖에 %s건"}
	fileTooLarge = msg.Text{EN: "the file is over %d MB, larger than any contest input", KO: "파일이 %d MB를 넘습니다. 어떤 대회 입력보다도 큽니다"}
)

// check.
var (
	checkShort = msg.Text{EN: "Judge solutions, and find a minimal failing input", KO: "풀이를 채점하고 가장 작은 반례 찾기"}
	checkLong  = msg.Text{
		EN: "Judge source files, or every source file under a folder, with the compilers on\nyour PATH: C, C++, Go, Java, JavaScript, Kotlin, Python, Rust and Swift. After --,\njudge any command that reads standard input. A failure comes with a small input,\nthe difference, and the likely mistake.",
		KO: "소스 파일이나 폴더 안의 모든 소스 파일을 PATH에 있는 컴파일러로 채점합니다.\nC, C++, Go, Java, JavaScript, Kotlin, Python, Rust, Swift를 지원하고, -- 뒤에는\n표준 입력을 읽는 어떤 명령이든 쓸 수 있습니다. 틀리면 작은 반례와 차이,\n의심되는 실수를 보여 줍니다.",
	}
	jobsHelp      = msg.Text{EN: "programs to run at once (default: one for each core)", KO: "동시에 실행할 프로그램 수 (기본값: 코어 수)"}
	timeHelp      = msg.Text{EN: "CPU time for a case in any language, such as 2s", KO: "케이스당 CPU 시간 (모든 언어에 동일, 예: 2s)"}
	memoryHelp    = msg.Text{EN: "memory for a case in any language, such as 256MB", KO: "케이스당 메모리 (모든 언어에 동일, 예: 256MB)"}
	thoroughHelp  = msg.Text{EN: "go on to many more random cases", KO: "훨씬 많은 무작위 케이스로 계속 시험"}
	caseHelp      = msg.Text{EN: "try the input in `FILE` first (- for stdin); may repeat", KO: "`FILE`의 입력을 먼저 시험 (-는 표준 입력, 여러 번 가능)"}
	saveHelp      = msg.Text{EN: "write each failing input and its answer into `DIR`", KO: "실패한 입력과 그 정답을 `DIR`에 저장"}
	reportHelp    = msg.Text{EN: "also write a page with pictures to `FILE.html`", KO: "그림이 있는 보고서를 `FILE.html`에 저장"}
	noSandboxHelp = msg.Text{EN: "run source files without confinement; limits still hold", KO: "소스 파일을 격리 없이 실행 (시간·메모리 제한은 유지)"}

	wantTime        = msg.Text{EN: "expected a time from 1ms to 1h, such as 2s or 500ms", KO: "2s, 500ms처럼 1ms 이상 1h 이하의 시간이어야 합니다"}
	wantMemory      = msg.Text{EN: "expected a size from 1MB to 1024GB, such as 256MB", KO: "256MB처럼 1MB 이상 1024GB 이하의 크기여야 합니다"}
	wantHTML        = msg.Text{EN: "expected a name that ends in .html", KO: "이름이 .html로 끝나야 합니다"}
	filesOrCommand  = msg.Text{EN: "give the puzzle, then either source files or -- and a command", KO: "퍼즐 이름 뒤에 소스 파일, 또는 --와 명령 중 하나만 쓰세요"}
	notAFolder      = msg.Text{EN: "this is a file, not a folder", KO: "폴더가 아니라 파일입니다"}
	unknownLanguage = msg.Text{EN: "not a source file that gridsmith knows (%s); for any other program, use: gridsmith check %s -- COMMAND", KO: "지원하는 소스 파일(%s)이 아닙니다. 다른 프로그램은 이렇게 채점하세요: gridsmith check %s -- COMMAND"}
	noSources       = msg.Text{EN: "no source file here (%s)", KO: "소스 파일(%s)이 없습니다"}
	illegalCase     = msg.Text{EN: "--case needs an input within the contest's limits: %s", KO: "--case의 입력은 대회 제한 안이어야 합니다: %s"}
	skippedFile     = msg.Text{EN: "skipped %s: %s", KO: "건너뜀 %s: %s"}

	compiling = msg.Text{EN: "compiling", KO: "컴파일 중"}
	shrinking = msg.Text{EN: "shrinking the failing input", KO: "실패한 입력을 줄이는 중"}
	casesDone = msg.Text{EN: "case %d of %d", KO: "케이스 %d/%d"}
	filesDone = msg.Text{EN: "%d of %d files", KO: "파일 %d/%d"}
)

// export.
var (
	exportShort = msg.Text{EN: "Write a problem package for another judge", KO: "다른 채점 시스템용 문제 패키지 만들기"}
	exportLong  = msg.Text{
		EN: "Write the statement, samples, test data, an input validator, and right and wrong\nsolutions into DIR. Kattis problemtools takes legacy, BAPCtools takes 2025-09,\nand online-judge-tools takes pairs.",
		KO: "문제 설명, 예제, 테스트 데이터, 입력 검증기, 정답과 오답 풀이를 DIR에 씁니다.\nKattis problemtools는 legacy, BAPCtools는 2025-09,\nonline-judge-tools는 pairs 형식을 읽습니다.",
	}
	asHelp       = msg.Text{EN: "the package's format", KO: "패키지 형식"}
	forceHelp    = msg.Text{EN: "write into a folder that is not empty, replacing files of the same name", KO: "비어 있지 않은 폴더에도 쓰기 (이름이 같은 파일은 덮어씀)"}
	needsFormat  = msg.Text{EN: "--as is needed, with one of %s", KO: "--as 옵션이 필요합니다: %s"}
	notEmpty     = msg.Text{EN: "the folder is not empty; choose another, or add --force", KO: "폴더가 비어 있지 않습니다. 다른 폴더를 고르거나 --force를 붙이세요"}
	notExported  = msg.Text{EN: "nothing was written to %s: %s", KO: "%s에 아무것도 쓰지 못했습니다: %s"}
	exported     = msg.Text{EN: "wrote %d files to %s", KO: "파일 %d개를 %s에 썼습니다"}
	badShortName = msg.Text{EN: "the format wants a folder name of only a-z and 0-9; rename it before uploading", KO: "이 형식의 폴더 이름에는 a-z와 0-9만 쓸 수 있습니다. 올리기 전에 이름을 바꾸세요"}
)
