package game

import "wheal/world/keyed"

// mineName names a mine as its adventurers would have: for a hope, a virtue or a wife.
func mineName(seed uint64) string {
	names := [...]string{
		"Fortune", "Prosper", "Grace", "Hope", "Plenty", "Unity", "Virtue", "Charity", "Patience", "Providence",
		"Kitty", "Jane", "Betsy", "Harriet", "Rose", "Ann", "Martha", "Friendship", "Venture", "Bounty",
	}
	return "Wheal " + names[keyed.New(seed, 0, "mine name").IntN(0, len(names))]
}
