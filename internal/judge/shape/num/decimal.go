package num

import (
	"math/big"
	"strconv"
	"strings"
)

// A number with digits after the point is held as an Int and a scale, which
// says how many of the Int's digits those are: 1.50 is 150 at scale 2.

// Parse reads an integer in its one plain spelling: no "+", "-0" or leading
// zero, and at most MaxDigits digits.
func Parse(text string) (Int, bool) {
	n, scale, ok := ParseDecimal(text)
	return n, ok && scale == 0
}

// ParseDecimal reads a plain integer, or one with a point and digits after it.
// It refuses a negative zero.
func ParseDecimal(text string) (n Int, scale int, ok bool) {
	digits, negative := strings.CutPrefix(text, "-")
	var small int64
	for i := range len(digits) {
		if digit := digits[i] - '0'; digit <= 9 {
			small = small*10 + int64(digit)
		} else if digits[i] == '.' && scale == 0 && 0 < i && i < len(digits)-1 {
			scale = len(digits) - 1 - i
		} else {
			return Int{}, 0, false
		}
	}
	count := len(digits) - min(scale, 1)
	if count == 0 || count > MaxDigits || digits[0] == '0' && count-scale > 1 {
		return Int{}, 0, false
	}
	n = Of(small)
	if count > 18 {
		large, _ := new(big.Int).SetString(strings.Replace(digits, ".", "", 1), 10)
		n = FromBig(large)
	}
	if negative {
		return n.Neg(), scale, n.Sign() != 0
	}
	return n, scale, true
}

// ParseLoose reads a number however a person or a program may print it, such as
// 007, +.5 or 1.5E9.
func ParseLoose(text string) (n Int, scale int, ok bool) {
	exponent := 0
	if at := strings.IndexAny(text, "eE"); at >= 0 {
		var err error
		exponent, err = strconv.Atoi(text[at+1:])
		if err != nil || exponent < -MaxDigits || exponent > MaxDigits {
			return Int{}, 0, false
		}
		text = text[:at]
	}
	text, negative := strings.CutPrefix(strings.TrimPrefix(text, "+"), "-")
	whole, fraction, _ := strings.Cut(text, ".")
	digits := whole + fraction
	if digits == "" || len(digits) > MaxDigits+1 || strings.Trim(digits, "0123456789") != "" {
		return Int{}, 0, false
	}
	large, _ := new(big.Int).SetString(digits, 10)
	n = FromBig(large)
	if negative {
		n = n.Neg()
	}
	scale = len(fraction) - exponent
	if scale < 0 {
		return n.Mul(Pow10(-scale)), 0, true
	}
	return n, scale, true
}

// AppendDecimal appends a at the given scale, dropping final zeros while more
// than fewest digits are left after the point.
func (a Int) AppendDecimal(text []byte, scale, fewest int) []byte {
	if scale == 0 {
		return a.Append(text)
	}
	if a.Sign() < 0 {
		text = append(text, '-')
	}
	digits := a.Abs().String()
	digits = strings.Repeat("0", max(0, scale+1-len(digits))) + digits
	point := len(digits) - scale
	for len(digits) > point+fewest && digits[len(digits)-1] == '0' {
		digits = digits[:len(digits)-1]
	}
	text = append(text, digits[:point]...)
	if len(digits) > point {
		text = append(append(text, '.'), digits[point:]...)
	}
	return text
}
