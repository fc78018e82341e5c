package game

// A Script is a scenario's Starlark program.
type Script struct {
	Name   string // as errors show it
	Source string
}

// scripting is the colony's side of its script.
type scripting struct{}

type savedScript struct{}

// A ScriptReport is how a colony's script stands.
type ScriptReport struct{}

func (c *Colony) startScript(*Script) error        { return nil }
func (c *Colony) runScript()                       {}
func (c *Colony) scriptIdle() bool                 { return true }
func (c *Colony) saveScript() *savedScript         { return nil }
func (c *Colony) restoreScript(*savedScript) error { return nil }
func (c *Colony) checkReload(string) error         { return nil }
func (c *Colony) reloadScript(string)              {}
func (c *Colony) reportScript() *ScriptReport      { return nil }
