package num

import (
	"math"
	"math/big"
	"testing"
)

func TestArithmeticAgreesWithBig(t *testing.T) {
	var values []Int
	for _, n := range []int64{0, 1, 2, 7, 1 << 31, 3037000500, math.MaxInt64} {
		values = append(values, Of(n), Of(-n), Of(n).Plus(1), Of(-n).Plus(-1))
	}
	for _, a := range values {
		for _, b := range values {
			x, y := a.Big(), b.Big()
			check := func(op string, got Int, want *big.Int) {
				if !got.Equal(FromBig(want)) {
					t.Errorf("%v %s %v = %v, want %v", a, op, b, got, want)
				}
			}
			check("+", a.Add(b), new(big.Int).Add(x, y))
			check("-", a.Sub(b), new(big.Int).Sub(x, y))
			check("*", a.Mul(b), new(big.Int).Mul(x, y))
			check("<=>", Of(a.Cmp(b)), big.NewInt(int64(x.Cmp(y))))
			if b.Sign() != 0 {
				exact := new(big.Rat).SetFrac(x, y) // its denominator is positive, so Div rounds down
				check("/", a.Div(b), new(big.Int).Div(exact.Num(), exact.Denom()))
			}
		}
	}
}

func TestSpansHoldEveryResult(t *testing.T) {
	var spans []Span
	for lo := -3; lo <= 3; lo++ {
		for hi := lo; hi <= 4; hi++ {
			spans = append(spans, Between(lo, hi))
		}
	}
	for _, s := range spans {
		for _, u := range spans {
			for a := s.Lo; s.Has(a); a = a.Plus(1) {
				for b := u.Lo; u.Has(b); b = b.Plus(1) {
					power, ok := a.Pow(b)
					if !s.Mul(u).Has(a.Mul(b)) || !Point(a.Mul(b)).Factors(u).Has(a) || ok && !s.Pow(u).Has(power) ||
						b.Sign() != 0 && (!s.Div(u).Has(a.Div(b)) || !s.Mod(u).Has(a.Mod(b))) {
						t.Fatalf("%v in %v, and %v in %v", a, s, b, u)
					}
				}
			}
		}
	}
}

func TestADecimalHasOneSpelling(t *testing.T) {
	for _, text := range []string{"0", "-7", "0.50", "-0.05", "999999999999999999", "9999999999999999999", "-123456789012345678.901"} {
		if n, scale, ok := ParseDecimal(text); !ok || string(n.AppendDecimal(nil, scale, scale)) != text {
			t.Errorf("%q gives %v at scale %d", text, n, scale)
		}
	}
	for _, text := range []string{"", "-", "-0", "-0.0", "+1", "--1", "01", "00.5", ".5", "5.", "1.2.3", "1e3"} {
		if _, _, ok := ParseDecimal(text); ok {
			t.Errorf("%q is taken", text)
		}
	}
}
