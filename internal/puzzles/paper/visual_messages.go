package paper

import "github.com/gridsmith-go/gridsmith/internal/msg"

// The explanation.
var (
	cutHeadline = msg.Text{EN: "The largest sum is %s.", KO: "가장 큰 합은 %s입니다."}
	cutTerms    = msg.Text{EN: "The pieces: %s = %s.", KO: "조각의 합: %s = %s"}
	cutCount    = msg.Text{EN: "Sheet: %d×%d. Pieces: %s.", KO: "%d×%d 종이, 조각 %s개"}
	cutMask     = msg.Text{EN: "Bitmask, with 1 for across and 0 for down: %s. Taking bit row×%d + column for each cell, both from 0, that is %d.", KO: "비트마스크(가로 1, 세로 0): %s. 행과 열을 0부터 세어 각 칸을 (행×%d + 열)번 비트로 보면 %d입니다."}
	cutBlocks   = msg.Text{EN: "The picture shows each block of %d×%d cells the way that most of them run.", KO: "그림은 %d×%d칸 구역마다 더 많은 칸이 택한 방향을 보여 줍니다."}
	longNumber  = msg.Text{EN: "%s…%s (%s digits)", KO: "%s…%s(%s자리)"}

	everyRow    = msg.Text{EN: "All rows", KO: "모두 가로로"}
	everyColumn = msg.Text{EN: "All columns", KO: "모두 세로로"}
	plainTies   = msg.Text{EN: "%s would give the same sum.", KO: "%s 잘라도 합이 같습니다."}
	plainLoses  = msg.Text{EN: "%s would give %s, which is %s less.", KO: "%s 자르면 %s입니다. 최댓값보다 %s만큼 작습니다."}

	cutOpening    = msg.Text{EN: "The %d×%d sheet is cut one piece at a time.", KO: "%d×%d 종이를 한 조각씩 잘라 냅니다."}
	stepAcross    = msg.Text{EN: "Row %d, column %d, %d across: %s. Sum so far: %s.", KO: "%d행 %d열부터 가로 %d칸: %s. 지금까지의 합: %s"}
	stepDown      = msg.Text{EN: "Row %d, column %d, %d down: %s. Sum so far: %s.", KO: "%d행 %d열부터 세로 %d칸: %s. 지금까지의 합: %s"}
	piecesOmitted = msg.Text{EN: "The steps show the %d largest of %s pieces.", KO: "조각 %[2]s개 중 가장 큰 %[1]d개만 단계로 보여 줍니다."}

	keyAcross    = msg.Text{EN: "across, read from the left", KO: "가로 조각 (왼쪽부터 읽음)"}
	keyDown      = msg.Text{EN: "down, read from the top", KO: "세로 조각 (위부터 읽음)"}
	panelRows    = msg.Text{EN: "All rows", KO: "모두 가로"}
	panelColumns = msg.Text{EN: "All columns", KO: "모두 세로"}
	panelMask    = msg.Text{EN: "Best, as bits", KO: "정답 비트마스크"}

	sketchWays   = msg.Text{EN: "- is part of a piece that runs across, and | of one that runs down.", KO: "-는 가로 조각, |는 세로 조각의 일부입니다."}
	sketchBlocks = msg.Text{EN: "Each character is %d×%d cells, and shows the way that most of them run.", KO: "글자 하나는 %d×%d칸이고, 더 많은 칸이 택한 방향을 나타냅니다."}
)
