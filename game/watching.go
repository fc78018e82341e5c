package game

// watching is what an onlooker has asked to be shown. It never changes the hash.
type watching struct{}
