package main

import (
	"errors"
	"os"
	"path/filepath"
	"runtime/pprof"
	"slices"

	"wheal/saves"
)

// Validate refuses outputs that would destroy the input or each other. A save may
// replace the save that it continues, because it holds all of that one's history.
func (s *simCommand) Validate() error {
	switch {
	case s.Trace != nil && sameFile(*s.Trace, s.File):
		return errors.New("--trace names the file that is being run, and would destroy it")
	case s.Save != nil && sameFile(*s.Save, s.File) && exists(s.File) && !saves.IsSave(s.File):
		return errors.New("--save names the scenario that is being run, and would destroy it")
	case s.Trace != nil && s.Save != nil && sameFile(*s.Trace, *s.Save):
		return errors.New("--trace and --save name the same file")
	case s.CPUProfile != nil && slices.ContainsFunc([]*string{&s.File, s.Trace, s.Save}, func(other *string) bool {
		return other != nil && sameFile(*s.CPUProfile, *other)
	}):
		return errors.New("--cpuprofile names a file that the run reads or writes, and would destroy it")
	}
	return nil
}

// openOutputs finds out before the run whether its results can be written.
func (s *simCommand) openOutputs() (*trace, error) {
	if s.Save != nil {
		if err := saves.CheckWritable(*s.Save); err != nil {
			return nil, err
		}
	}
	if s.Trace == nil {
		return new(trace), nil
	}
	return createTrace(*s.Trace)
}

// profile starts the CPU profile, if one was asked for, and returns what ends it.
func (s *simCommand) profile() (end func() error, err error) {
	if s.CPUProfile == nil {
		return func() error { return nil }, nil
	}
	file, err := os.Create(*s.CPUProfile)
	if err != nil {
		return nil, err
	}
	return func() error { pprof.StopCPUProfile(); return file.Close() }, pprof.StartCPUProfile(file)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// sameFile sees through links, and compares files that do not exist yet by name and folder.
func sameFile(a, b string) bool {
	if !exists(a) && !exists(b) && filepath.Base(a) == filepath.Base(b) {
		a, b = filepath.Dir(a), filepath.Dir(b)
	}
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
