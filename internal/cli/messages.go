package cli

import "github.com/gridsmith-go/gridsmith/internal/msg"

// Help and usage.
var (
	rootShort = msg.Text{EN: "Find the input on which a contest solution fails", KO: "코딩 테스트 풀이의 반례 찾기"}
	rootLong  = msg.Text{
		EN: "gridsmith judges your solution to a contest problem offline, and hands back a\nminimal failing input and the reason. The problem comes from a library, from a\n.problem file, or is one of the built-in puzzles, which it also solves and explains.\n\nPuzzles: %s",
		KO: "gridsmith는 코딩 테스트 풀이를 오프라인으로 채점하고, 가장 작은 반례와 틀린\n이유를 알려 줍니다. 문제는 라이브러리나 내장 퍼즐에서 고르거나 .problem 파일에\n몇 줄로 적습니다. 내장 퍼즐은 직접 풀고 설명도 해 줍니다.\n\n퍼즐: %s",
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

	completionLong = msg.Text{
		EN: "Print a shell completion script. The one for bash needs the bash-completion\npackage (on macOS, bash-completion@2 and a bash newer than the system's).",
		KO: "셸 자동 완성 스크립트를 출력합니다. bash용은 bash-completion 패키지가 필요합니다\n(macOS에서는 bash-completion@2와 새 버전의 bash).",
	}
	needsBashCompletion = msg.Text{EN: "gridsmith: completion needs the bash-completion package; install it and open a new shell", KO: "gridsmith: 자동 완성에는 bash-completion 패키지가 필요합니다. 설치한 뒤 셸을 새로 여세요"}
	outputHelp          = msg.Text{EN: "write to `FILE` instead of standard output", KO: "표준 출력 대신 `FILE`에 저장"}

	nearFlag       = msg.Text{EN: "%s; did you mean --%s?", KO: "%s. 혹시 --%s인가요?"}
	seeHelp        = msg.Text{EN: "%s\nSee \"%s --help\".", KO: "%s\n\"%s --help\"를 참고하세요."}
	badUsage       = msg.Text{EN: "bad usage: %s", KO: "잘못된 사용법: %s"}
	noSuchCommand  = msg.Text{EN: "unknown command %s", KO: "알 수 없는 명령입니다: %s"}
	didYouMean     = msg.Text{EN: "unknown command %s; did you mean %s?", KO: "알 수 없는 명령입니다: %s. 혹시 %s인가요?"}
	noSuchShell    = msg.Text{EN: "unknown shell %s; the shells are %s", KO: "알 수 없는 셸입니다: %s. 셸 목록: %s"}
	noSuchFlag     = msg.Text{EN: "unknown flag %s", KO: "알 수 없는 옵션입니다: %s"}
	flagNeedsValue = msg.Text{EN: "--%s needs a value", KO: "--%s 옵션에 값이 필요합니다"}
	badFlagValue   = msg.Text{EN: "--%s %s: %s", KO: "--%s 값 %s: %s"}
	wantOneOf      = msg.Text{EN: "expected one of %s", KO: "다음 중 하나여야 합니다: %s"}
	wantNumber     = msg.Text{EN: "expected a whole number from %s to %s", KO: "%s 이상 %s 이하의 정수여야 합니다"}
	argsMissing    = msg.Text{EN: "an argument is missing: %s", KO: "인자가 부족합니다: %s"}
	extraArg       = msg.Text{EN: "unexpected argument %s", KO: "불필요한 인자입니다: %s"}
)

// Naming a problem.
var (
	noSuchProblem    = msg.Text{EN: "unknown problem %s; the built-in puzzles are %s.\n%s", KO: "알 수 없는 문제입니다: %s. 내장 퍼즐: %s\n%s"}
	nearPuzzle       = msg.Text{EN: "unknown problem %s; did you mean %s?", KO: "알 수 없는 문제입니다: %s. 혹시 %s인가요?"}
	sourceForProblem = msg.Text{EN: "%s is a source file, but the problem comes first: its number in a library, a .problem file, or one of %s", KO: "%s은(는) 소스 파일입니다. 맨 앞에는 라이브러리의 문제 번호나 .problem 파일, 퍼즐 이름이 와야 합니다: %s"}
	swappedArguments = msg.Text{EN: "the problem comes first; did you mean: %s %s", KO: "문제를 맨 앞에 써야 합니다. 혹시 이 명령인가요? %s %s"}
	judgingAs        = msg.Text{EN: "note: the problem is %s", KO: "참고: %s 문제로 채점합니다"}
	whichProblem     = msg.Text{EN: "which problem is %s for? Name it, as in \"gridsmith check 2206 %s\".\n%s", KO: "%s이(가) 어느 문제의 풀이인지 모르겠습니다. \"gridsmith check 2206 %s\"처럼 문제를 지정하세요.\n%s"}
	whyHelp          = msg.Text{EN: "look for the line at fault, by trying small edits; check's --why=mend also shows the edit", KO: "코드를 조금씩 고쳐 보며 틀린 줄 찾기 (check의 --why=mend는 고치는 방법까지 표시)"}
	whyTimeHelp      = msg.Text{EN: "`TIME` for --why on each solution (default 1m)", KO: "--why가 풀이 하나에 쓰는 `시간` (기본값 1m)"}
	failsOn          = msg.Text{EN: "%s on %s; %s", KO: "%s (입력: %s); %s"}
	editsDone        = msg.Text{EN: "%s edits tried", KO: "수정 %s개 시험"}
	wantDuration     = msg.Text{EN: "want a time with its unit, such as 30s, 5m or 1h", KO: "30s, 5m, 1h처럼 단위가 붙은 시간이어야 합니다"}
	forHelp          = msg.Text{EN: "go on searching for this `TIME`, such as 5m, unless a case fails", KO: "반례가 나오지 않으면 이 `시간`(예: 5m) 동안 계속 찾기"}
	severalFit       = msg.Text{EN: "%s could be for several problems:\n%s", KO: "%s에 맞는 문제가 여러 개입니다:\n%s"}
	whichOne         = msg.Text{EN: "Which one (1-%d)? ", KO: "어느 문제인가요(1-%d)? "}
	nameOne          = msg.Text{EN: "%s\nName one, as in: gridsmith check %s %s", KO: "%s\n하나를 지정하세요. 예: gridsmith check %s %s"}
	severalProblems  = msg.Text{EN: "%s stands for %d problems; name one by its longer id:\n%s", KO: "%s에 해당하는 문제가 %d개입니다. 더 긴 id로 하나를 지정하세요:\n%s"}
	addOrDescribe    = msg.Text{EN: "For thousands of problems, add a library: gridsmith library add --help\nOr describe this one: gridsmith new %s", KO: "라이브러리를 추가하면 수천 문제를 채점할 수 있습니다: gridsmith library add --help\n또는 문제 파일을 만드세요: gridsmith new %s"}
	searchOrDescribe = msg.Text{EN: "Search your libraries (gridsmith library list WORDS), add another (gridsmith library add),\nor describe the problem: gridsmith new %s", KO: "라이브러리에서 찾아보거나(gridsmith library list 검색어) 다른 라이브러리를 추가하세요(gridsmith library add).\n또는 문제 파일을 만드세요: gridsmith new %s"}

	againstHelp          = msg.Text{EN: "use the right solution in `FILE` as a problem file's reference", KO: "`FILE`을 문제 파일의 정답 코드로 사용"}
	againstBuiltIn       = msg.Text{EN: "--against is for problem files; %s has its own solver", KO: "--against는 문제 파일에만 씁니다. %s에는 내장 풀이가 있습니다"}
	notAReference        = msg.Text{EN: "--against needs a source file (%s)", KO: "--against에는 소스 파일(%s)이 필요합니다"}
	needsReference       = msg.Text{EN: "there is no reference; add \"reference: FILE\", or give --against FILE", KO: "정답 코드가 없습니다. \"reference: 파일\"을 적거나 --against 파일을 붙이세요"}
	answerNeedsReference = msg.Text{EN: "a rule about the answer needs a reference; add \"reference: FILE\", or give --against FILE", KO: "answer 규칙을 확인하려면 정답 코드가 필요합니다. \"reference: 파일\"을 적거나 --against 파일을 붙이세요"}
)

// new.
var (
	newShort = msg.Text{EN: "Start a problem file, from a statement, samples or a function", KO: "문제 지문, 예제, 함수에서 문제 파일 만들기"}
	newLong  = msg.Text{
		EN: "Write NAME.problem from a pasted statement, sample inputs, or the solution\nfunction in a source file. The statement gives names, bounds, limits and tests.\nWhat cannot be read is listed, and stays a ? for you to fill in.",
		KO: "붙여 넣은 문제 지문, 예제 입력, 소스 파일의 solution 함수로 NAME.problem을\n만듭니다. 이름, 제한, 테스트는 지문에서 읽습니다. 읽지 못한 것은 알려 주고\n?로 비워 두니 문제를 보고 채우세요.",
	}
	fromHelp       = msg.Text{EN: "a sample input, a function or a right solution in `FILE`; more may follow", KO: "예제 입력, 함수 또는 정답 코드 `FILE` (여러 개 가능)"}
	statementHelp  = msg.Text{EN: "read the statement in `FILE` (- to paste it)", KO: "`FILE`에서 문제 지문 읽기 (-는 붙여 넣기)"}
	pasteStatement = msg.Text{EN: "Paste the statement, with its samples.", KO: "문제 지문을 예제까지 붙여 넣으세요."}
	emptyStatement = msg.Text{EN: "the statement is empty", KO: "지문이 비어 있습니다"}
	wroteTests     = msg.Text{EN: "wrote the samples as tests in %s", KO: "예제를 %s에 테스트로 저장했습니다"}
	draftedWhole   = msg.Text{EN: "wrote %s. Read it beside the statement, and then:\n  gridsmith check %s YOUR_SOLUTION [--against RIGHT_SOLUTION]", KO: "%s 파일을 만들었습니다. 지문과 맞는지 확인한 뒤 실행하세요:\n  gridsmith check %s 내_풀이 [--against 정답_코드]"}
	alreadyThere   = msg.Text{EN: "the file exists, and new never overwrites; edit it, or choose another name", KO: "파일이 이미 있어서 덮어쓰지 않았습니다. 그 파일을 고치거나 다른 이름을 쓰세요"}
	oneSourceOnly  = msg.Text{EN: "--from takes one source file at most", KO: "--from에는 소스 파일을 하나만 쓸 수 있습니다"}
	drafted        = msg.Text{EN: "wrote %s. Replace each ? in it, and then:\n  gridsmith check %s YOUR_SOLUTION --against RIGHT_SOLUTION", KO: "%s 파일을 만들었습니다. ?를 모두 채운 뒤 실행하세요:\n  gridsmith check %s 내_풀이 --against 정답_코드"}
)

// Files and input.
var (
	aCause           = msg.Text{EN: "%s", KO: "%s"}
	withOutput       = msg.Text{EN: "%s\n%s", KO: "%s\n%s"}
	wouldReplaceWork = msg.Text{EN: "this would replace a source or problem file; choose another name", KO: "소스 파일이나 문제 파일을 덮어쓰게 됩니다. 다른 이름을 쓰세요"}
	inputTooLarge    = msg.Text{EN: "the input is over the limit of %d MB", KO: "입력이 한도인 %d MB를 넘습니다"}
	typeAnyInput     = msg.Text{EN: "Type or paste the input.", KO: "입력을 직접 치거나 붙여 넣으세요."}
	aboutFile        = msg.Text{EN: "%s: %s", KO: "%s: %s"}
	noSuchFile       = msg.Text{EN: "no such file or folder", KO: "파일이나 폴더가 없습니다"}
	notPermitted     = msg.Text{EN: "permission denied", KO: "권한이 없습니다"}
	isAFolder        = msg.Text{EN: "this is a folder, not a file", KO: "파일이 아니라 폴더입니다"}
	typeInput        = msg.Text{EN: "%s\n\nEnd with %s on a line of its own.", KO: "%s\n\n다 입력했으면 새 줄에서 %s 키를 누르세요."}
	aNote            = msg.Text{EN: "note: %s", KO: "참고: %s"}
	reading          = msg.Text{EN: "reading: %d MB", KO: "읽는 중: %d MB"}
	solving          = msg.Text{EN: "solving", KO: "푸는 중"}
)

// solve, show, gen and validate.
var (
	solveShort = msg.Text{EN: "Print the exact answer for an input", KO: "입력의 정확한 답 출력"}
	solveLong  = msg.Text{
		EN: "Print the contest's output for each input, at contest size or far past it.\nWith no FILE, or with -, read standard input.",
		KO: "각 입력에 대한 대회 출력을 그대로 보여 줍니다. 대회 제한보다 훨씬 큰 입력도 풉니다.\nFILE이 없거나 -이면 표준 입력을 읽습니다.",
	}
	solvedAnyway = msg.Text{EN: "the input is not legal, so the reference may be wrong on it: %s", KO: "규칙에 맞지 않는 입력이라 정답 코드의 출력이 틀릴 수 있습니다: %s"}
	foreignFlag  = msg.Text{EN: "--%s is only for %s", KO: "--%s 옵션은 %s에서만 쓸 수 있습니다"}

	showShort = msg.Text{EN: "List the puzzles, or print a statement with its limits and samples", KO: "퍼즐 목록, 또는 문제 설명과 제한과 예제 보기"}

	genShort = msg.Text{EN: "Print a contest-legal input", KO: "대회 제한에 맞는 입력 생성"}
	genLong  = msg.Text{
		EN: "Print one contest-legal input from the families that check uses.\nThe same flags always give the same bytes.",
		KO: "check가 쓰는 케이스 유형에서 대회 제한에 맞는 입력 하나를 출력합니다.\n옵션이 같으면 결과도 항상 같습니다.",
	}
	familyHelp        = msg.Text{EN: "the `NAME` of the family to draw from", KO: "케이스 유형의 이름(`NAME`)"}
	sizeHelp          = msg.Text{EN: "the input's size; --list says what it measures", KO: "입력의 크기. 무엇의 크기인지는 --list 참고"}
	listHelp          = msg.Text{EN: "list the puzzle's families", KO: "케이스 유형 목록 보기"}
	sizeMeans         = msg.Text{EN: "--size is %s, from %d to %s.", KO: "--size: %s (%d 이상 %s 이하)"}
	noSuchFamily      = msg.Text{EN: "unknown family %s; the families are %s", KO: "알 수 없는 유형입니다: %s. 유형 목록: %s"}
	noCaseInFamily    = msg.Text{EN: "the rules allow no input of the family %s; try --family random", KO: "규칙상 %s 유형의 입력을 만들 수 없습니다. --family random을 써 보세요"}
	noLegalCase       = msg.Text{EN: "no input drawn from the family %s was legal: %s. Try another --family, or a smaller --size", KO: "%s 유형에서 만든 입력이 모두 규칙에 맞지 않았습니다: %s. 다른 --family나 더 작은 --size를 써 보세요"}
	nothingToGenerate = msg.Text{EN: "nothing here describes an input; that takes a problem file with input:, function: or generator:", KO: "입력을 만들 방법이 없습니다. input:, function:, generator: 중 하나가 있는 문제 파일이 필요합니다"}
	nothingToValidate = msg.Text{EN: "nothing here says what a legal input is; that takes a problem file with input:, function: or guard:", KO: "검사할 규칙이 없습니다. input:, function:, guard: 중 하나가 있는 문제 파일이 필요합니다"}
	noCaseOfSize      = msg.Text{EN: "the family %s has no case of size %d; leave out --size, or use --family random", KO: "%s 유형에는 크기가 %d인 케이스가 없습니다. --size를 빼거나 --family random을 쓰세요"}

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
		EN: "Judge source files, or every source file under a folder, with the compilers on\nyour PATH: C, C++, C#, Go, Java, JavaScript, Kotlin, Python, Rust and Swift. After --,\njudge any command that reads standard input. A failure comes with a small input,\nthe difference, and the likely mistake.\n\nPROBLEM is an id or a URL in a library, a problem file, a built-in puzzle, or the\nfolder of a library's problem, of tests or of an ICPC package. Without it, check\ngoes by the source's name, its folder, a URL in it, or the problem file beside it.",
		KO: "소스 파일이나 폴더 안의 모든 소스 파일을 PATH에 있는 컴파일러로 채점합니다.\nC, C++, C#, Go, Java, JavaScript, Kotlin, Python, Rust, Swift를 지원하고, -- 뒤에는\n표준 입력을 읽는 어떤 명령이든 쓸 수 있습니다. 틀리면 작은 반례와 차이,\n의심되는 실수를 보여 줍니다.\n\nPROBLEM은 라이브러리의 문제 번호나 주소, 문제 파일, 내장 퍼즐, 문제 폴더, 테스트 폴더,\nICPC 패키지 중 하나입니다. 생략하면 소스의 파일 이름, 폴더, 주석 속 주소, 옆에 있는\n문제 파일로 문제를 찾습니다.",
	}
	jobsHelp        = msg.Text{EN: "programs to run at once (default: one for each core)", KO: "동시에 실행할 프로그램 수 (기본값: 코어 수)"}
	timeHelp        = msg.Text{EN: "CPU time for a case in any language, such as 2s", KO: "케이스당 CPU 시간 (모든 언어에 동일, 예: 2s)"}
	memoryHelp      = msg.Text{EN: "memory for a case in any language, such as 256MB", KO: "케이스당 메모리 (모든 언어에 동일, 예: 256MB)"}
	thoroughHelp    = msg.Text{EN: "go on to many more random cases", KO: "훨씬 많은 무작위 케이스로 계속 시험"}
	caseHelp        = msg.Text{EN: "try the input in `FILE` first (- for stdin), or a function's arguments; may repeat", KO: "`FILE`의 입력이나 함수의 인자를 먼저 시험 (-는 표준 입력, 여러 번 가능)"}
	saveHelp        = msg.Text{EN: "write each failing input and its answer into `DIR`", KO: "반례와 그 정답을 `DIR`에 저장"}
	reportHelp      = msg.Text{EN: "also write a page with pictures to `FILE.html`", KO: "그림이 있는 보고서를 `FILE.html`에 저장"}
	watchHelp       = msg.Text{EN: "judge again on every save, the last failing input first", KO: "저장할 때마다 다시 채점 (직전 반례부터)"}
	noEvidenceHelp  = msg.Text{EN: "run no experiments to explain a failure, and no sanitizers", KO: "틀린 원인을 찾는 실험과 새니타이저 끄기"}
	pypyHelp        = msg.Text{EN: "run Python on PyPy, with the limits for PyPy3", KO: "Python을 PyPy로 실행하고 PyPy3의 제한 적용"}
	noWarmHelp      = msg.Text{EN: "start a fresh process for every case", KO: "케이스마다 프로세스를 새로 실행"}
	noCacheHelp     = msg.Text{EN: "neither use nor fill the cache of builds", KO: "빌드 캐시를 쓰지 않음"}
	watchNeedsFiles = msg.Text{EN: "--watch needs source files to watch, not a command", KO: "--watch에는 명령이 아니라 지켜볼 소스 파일이 필요합니다"}
	waitingForSave  = msg.Text{EN: "Waiting for a save; Ctrl-C stops.", KO: "저장하면 다시 채점합니다. 끝내려면 Ctrl-C를 누르세요."}
	explaining      = msg.Text{EN: "looking for the cause", KO: "원인을 찾는 중"}
	noSandboxHelp   = msg.Text{EN: "run source files without confinement; limits still hold", KO: "소스 파일을 격리 없이 실행 (시간·메모리 제한은 유지)"}

	wantHTML        = msg.Text{EN: "expected a name that ends in .html", KO: "이름이 .html로 끝나야 합니다"}
	filesOrCommand  = msg.Text{EN: "give the puzzle, then either source files or -- and a command", KO: "퍼즐 이름 뒤에 소스 파일, 또는 --와 명령 중 하나만 쓰세요"}
	notAFolder      = msg.Text{EN: "this is a file, not a folder", KO: "폴더가 아니라 파일입니다"}
	unknownLanguage = msg.Text{EN: "not a source file that gridsmith knows (%s); for any other program, use: gridsmith check %s -- COMMAND", KO: "지원하는 소스 파일(%s)이 아닙니다. 다른 프로그램은 이렇게 채점하세요: gridsmith check %s -- COMMAND"}
	noSources       = msg.Text{EN: "no source file here (%s)", KO: "소스 파일(%s)이 없습니다"}
	illegalCase     = msg.Text{EN: "--case needs an input within the contest's limits: %s", KO: "--case의 입력은 대회 제한 안이어야 합니다: %s"}
	skippedFile     = msg.Text{EN: "skipped %s: %s", KO: "건너뜀 %s: %s"}

	compiling = msg.Text{EN: "compiling", KO: "컴파일 중"}
	shrinking = msg.Text{EN: "shrinking the failing input", KO: "반례를 줄이는 중"}
	casesDone = msg.Text{EN: "%s cases passed so far", KO: "지금까지 케이스 %s개 통과"}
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
