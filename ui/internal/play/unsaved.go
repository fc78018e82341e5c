package play

// MarkUnsaved records that the colony's save is no more.
func (s *Session) MarkUnsaved() { s.SaveName, s.unsaved = "", true }
