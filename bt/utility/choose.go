package utility

import (
	"wheal/bt"
	"wheal/world/fixed"
)

// state is what one agent remembers of a set. All but Failed is there for inspectors.
type state struct {
	Scores [MaxOptions]int32
	Vetoes [MaxOptions]uint8 // for a score of zero, the factor to blame
	Failed [MaxOptions]bool
	Best   int32
}

func (s *Set[A]) direct(agent A, st *state, inHand int, status bt.Status) bt.Direction {
	reason := "scores best"
	switch status {
	case bt.Succeeded:
		return bt.Direction{Status: bt.Succeeded}
	case bt.Failed:
		st.Failed[inHand] = true
		reason = "next best after a failure"
	}

	best, bestScore := -1, fixed.Num(0)
	for i := range s.options {
		score, veto := s.options[i].score(agent)
		if i == inHand && score > 0 && !st.Failed[i] {
			score += s.bonus
		}
		st.Scores[i], st.Vetoes[i] = int32(score), uint8(veto)
		if score > bestScore && !st.Failed[i] {
			best, bestScore = i, score
		}
	}
	st.Best = int32(best)

	switch best {
	case -1:
		return bt.Direction{Status: bt.Failed, Reason: "every option is vetoed or has failed"}
	case inHand:
		return bt.Direction{Status: bt.Running, Child: best}
	}
	return bt.Direction{Status: bt.Running, Child: best, Reason: reason, Score: bestScore}
}

// score stops at the first veto, so cheap factors are best put first.
func (o *Option[A]) score(agent A) (score fixed.Num, veto int) {
	score = fixed.One
	for i, factor := range o.Factors {
		value := factor.Input(agent)
		if factor.Curve != nil {
			value = factor.Curve(value)
		}
		if value <= 0 {
			return 0, i
		}
		score = times(score, min(value, fixed.One))
	}
	return score, 0
}

// A Score is how one option stood at an agent's latest choice.
type Score struct {
	Option   string
	Value    fixed.Num // with the bonus, if it had it
	Chosen   bool
	Failed   bool
	VetoedBy string // the first factor that scored zero, if Value is zero
}

// AppendScores appends the latest score of each option, in order. It appends nothing if the runner has not
// reached the set, or if the set was aborted.
func (s *Set[A]) AppendScores(dst []Score, runner bt.Runner[A]) []Score {
	st, status := bt.DirectorState[state](runner, s.node.Name)
	if status == bt.Idle {
		return dst
	}
	for i, option := range s.options {
		score := Score{Option: option.Do.Name, Value: fixed.Num(st.Scores[i]), Chosen: i == int(st.Best), Failed: st.Failed[i]}
		if veto := int(st.Vetoes[i]); score.Value == 0 && veto < len(option.Factors) {
			score.VetoedBy = option.Factors[veto].Name
		}
		dst = append(dst, score)
	}
	return dst
}
