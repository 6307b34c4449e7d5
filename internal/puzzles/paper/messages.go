package paper

import "github.com/gridsmith-go/gridsmith/internal/msg"

var (
	title   = msg.Text{EN: "Paper", KO: "종이 조각"}
	summary = msg.Text{EN: "cut a sheet of digits into strips with the largest sum", KO: "숫자가 적힌 종이를 합이 가장 크게 자르기"}
	prompt  = msg.Text{EN: "Type the numbers of rows and columns, then the rows. For example:\n3 3\n002\n000\n300", KO: "행과 열의 수, 그리고 각 행을 입력하세요. 예:\n3 3\n002\n000\n300"}

	rowCount    = msg.Text{EN: "the number of rows", KO: "행의 수"}
	colCount    = msg.Text{EN: "the number of columns", KO: "열의 수"}
	longerSide  = msg.Text{EN: "the sheet's longer side", KO: "종이의 긴 변"}
	sizeAndRows = msg.Text{EN: "the numbers of rows and columns, then rows of digits", KO: "행과 열의 수, 그리고 숫자로 된 행"}

	noRows        = msg.Text{EN: "the sheet is empty; expected at least one row of digits", KO: "종이가 비어 있습니다. 숫자로 된 행이 하나 이상 필요합니다"}
	emptyRow      = msg.Text{EN: "this row is empty; expected at least one digit", KO: "이 행이 비어 있습니다. 숫자가 하나 이상 필요합니다"}
	rowsMissing   = msg.Text{EN: "the size on line %d says %d rows, but the input ends after %d", KO: "%d번째 줄의 크기는 %d행인데, %d행만 읽고 입력이 끝났습니다"}
	extraRow      = msg.Text{EN: "one row too many: the size on line %d says %d; expected the end of the input", KO: "행이 더 있습니다. %d번째 줄의 크기는 %d행이므로 입력은 여기서 끝나야 합니다"}
	wrongWidth    = msg.Text{EN: "this row's length is %d, but the size on line %d says %d columns", KO: "이 행의 길이는 %d인데, %d번째 줄의 크기는 %d열입니다"}
	ragged        = msg.Text{EN: "this row's length is %d; expected %d, like the first row", KO: "이 행의 길이는 %d입니다. 첫 행처럼 %d칸이어야 합니다"}
	notADigit     = msg.Text{EN: "expected a digit from 0 to 9, but found %s", KO: "0부터 9까지의 숫자가 와야 합니다. 읽은 값: %s"}
	severalDigits = msg.Text{EN: "expected one digit to a cell, or the whole row together, but found %s", KO: "칸마다 숫자 하나씩 쓰거나 행 전체를 붙여 써야 합니다. 읽은 값: %s"}
	tooManyRows   = msg.Text{EN: "the sheet has more rows than the solver's limit of %s", KO: "행의 수가 풀 수 있는 한도(%s)를 넘습니다"}
	tooManyCols   = msg.Text{EN: "the sheet has more columns than the solver's limit of %s", KO: "열의 수가 풀 수 있는 한도(%s)를 넘습니다"}
)
