package engrave

import "github.com/gridsmith-go/gridsmith/internal/msg"

var (
	title   = msg.Text{EN: "Engrave", KO: "판화"}
	summary = msg.Text{EN: "trace a chisel's moves on a square board", KO: "정사각형 판 위에서 조각칼이 지나간 자국 그리기"}
	prompt  = msg.Text{EN: "Type the board size N, then the moves (U, D, L, R). For example:\n3\nRDDLL", KO: "판의 크기 N과 이동(U, D, L, R)을 입력하세요. 예:\n3\nRDDLL"}

	boardSize = msg.Text{EN: "the board size N", KO: "판의 크기 N"}
	moveCount = msg.Text{EN: "the number of moves", KO: "이동 횟수"}
	notAMove  = msg.Text{EN: "expected a move (U, D, L or R), but found %s", KO: "이동(U, D, L, R)이 와야 합니다. 읽은 값: %s"}
)
