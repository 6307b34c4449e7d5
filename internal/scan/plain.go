package scan

// plainRow is Row's fast path, for the rows that programs write: integers and
// spaces, with the whole line already read. It takes the values straight from
// the buffer. At anything else it reports false, having consumed no value.
func (s *Scanner) plainRow(limit int) bool {
	if s.finished || s.indent != 0 {
		return false
	}
	if len(s.unread) > 0 && s.unread[0] == '\n' { // the end of the row before
		s.width = 1
		s.Skip('\n')
	}
	line, start := s.unread, 0
	for i, b := range line {
		if b-'0' <= 9 || b == '-' {
			continue
		}
		if i > start {
			s.tokens = append(s.tokens, Token{Pos{s.pos.Line, s.pos.Col + start}, line[start:i]})
		}
		if b != ' ' && b != '\n' || i-start > maxToken || len(s.tokens) > limit {
			break
		}
		if start = i + 1; b == '\n' {
			if len(s.tokens) == 0 {
				break
			}
			s.Advance(i)
			return true
		}
	}
	s.startRow()
	return false
}
