package stars

import "github.com/gridsmith-go/gridsmith/internal/msg"

var (
	title   = msg.Text{EN: "Stars", KO: "교점에 별 만들기"}
	summary = msg.Text{EN: "draw the integer points where lines cross", KO: "직선들이 만나는 정수 좌표에 별 그리기"}
	prompt  = msg.Text{EN: "Type A B C for each line Ax + By + C = 0, or paste the array. For example:\n[[1,0,0],[0,1,0],[1,1,-2]]", KO: "직선 Ax + By + C = 0마다 A B C를 입력하거나 배열을 붙여 넣으세요. 예:\n[[1,0,0],[0,1,0],[1,1,-2]]"}

	pointsHelp = msg.Text{EN: "print \"x y\" for each star instead of the picture", KO: "그림 대신 별마다 \"x y\"를 출력"}
	windowHelp = msg.Text{EN: "keep only the stars within `XMIN,YMIN,XMAX,YMAX`, edges included", KO: "`XMIN,YMIN,XMAX,YMAX` 안(경계 포함)의 별만 남김"}
	badWindow  = msg.Text{EN: "expected XMIN,YMIN,XMAX,YMAX: four 64-bit integers, with XMIN ≤ XMAX and YMIN ≤ YMAX", KO: "XMIN,YMIN,XMAX,YMAX 꼴의 64비트 정수 네 개가 필요합니다 (XMIN ≤ XMAX, YMIN ≤ YMAX)"}

	lineCount     = msg.Text{EN: "the number of lines", KO: "직선의 수"}
	coefficient   = msg.Text{EN: "a coefficient", KO: "계수"}
	pictureWidth  = msg.Text{EN: "the picture's width", KO: "그림의 너비"}
	pictureHeight = msg.Text{EN: "the picture's height", KO: "그림의 높이"}
	countAndLines = msg.Text{EN: "lines as A B C, or an array of them", KO: "A B C 꼴의 직선들, 또는 그 배열"}

	ruleIsALine  = msg.Text{EN: "A and B are never both 0.", KO: "A와 B가 모두 0인 경우는 없습니다."}
	ruleNoRepeat = msg.Text{EN: "No line is given twice, even with scaled coefficients.", KO: "계수에 배수를 곱한 것까지 포함해, 같은 직선은 두 번 주어지지 않습니다."}
	ruleHasStar  = msg.Text{EN: "There is at least one star.", KO: "별은 하나 이상 있습니다."}
	sameLine     = msg.Text{EN: "line #%d is the same line as #%d; the contest gives no line twice", KO: "%d번 직선이 %d번 직선과 같습니다. 대회 입력에는 같은 직선이 두 번 나오지 않습니다"}
	needsStar    = msg.Text{EN: "there is no star; the contest guarantees at least one", KO: "별이 없습니다. 대회 입력에는 별이 하나 이상 있습니다"}

	linesMissing  = msg.Text{EN: "the count on line %d says %d lines, but the input ends after %d", KO: "%d번째 줄의 개수는 %d개인데, 직선 %d개만 읽고 입력이 끝났습니다"}
	extraLine     = msg.Text{EN: "one line too many: the count on line %d says %d; expected the end of the input", KO: "직선이 더 있습니다. %d번째 줄의 개수는 %d개이므로 입력은 여기서 끝나야 합니다"}
	valuesMissing = msg.Text{EN: "expected three values, A B C, but found %d", KO: "값 세 개(A B C)가 필요한데 %d개뿐입니다"}
	extraValue    = msg.Text{EN: "expected three values, A B C, but found a fourth: %s", KO: "값 세 개(A B C) 뒤에 값이 더 있습니다: %s"}
	notALine      = msg.Text{EN: "line #%d has A = B = 0, which is not a line; expected A or B to be non-zero", KO: "%d번 직선은 A = B = 0이라 직선이 아닙니다. A와 B 중 하나는 0이 아니어야 합니다"}

	tooManyLines    = msg.Text{EN: "there are more lines than the solver's limit of %s", KO: "직선의 수가 풀 수 있는 한도(%s)를 넘습니다"}
	tooManyStars    = msg.Text{EN: "there are more stars than the solver's limit of %s; use solve --window to keep a part", KO: "별의 수가 풀 수 있는 한도(%s)를 넘습니다. solve --window로 일부만 남겨 보세요"}
	pictureTooLarge = msg.Text{EN: "the picture would be %s wide and %s high, past the limit of %s cells; use --points to list the stars, or --window to draw a part", KO: "그림이 너비 %s, 높이 %s로 한도(%s칸)를 넘습니다. --points로 좌표를 출력하거나 --window로 일부만 그려 보세요"}

	countedOnce    = msg.Text{EN: "line #%d is the same line as #%d (at %d:%d), and counts once", KO: "%d번 직선은 %d번 직선(%d:%d)과 같으므로 한 번만 셉니다"}
	moreRepeats    = msg.Text{EN: "%s more lines repeat an earlier one", KO: "앞의 직선과 같은 직선이 %s개 더 있습니다"}
	noStar         = msg.Text{EN: "no star: no two lines cross at an integer point", KO: "별이 없습니다. 정수 좌표에서 만나는 두 직선이 없습니다"}
	noStarInWindow = msg.Text{EN: "no star lies in the window", KO: "지정한 범위 안에 별이 없습니다"}
)
