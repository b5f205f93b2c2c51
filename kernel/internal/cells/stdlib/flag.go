package stdlib

import (
	"flag"
	"io"
)

// flags gives the notebook a command line of its own, with nothing on it.
func (h *Host) flags() substitutes {
	commandLine := flag.NewFlagSet(h.args[0], flag.ExitOnError)
	commandLine.SetOutput(h.errorStream)
	parse := func(t thread, set *flag.FlagSet, arguments []string) error {
		if set.Output() == io.Writer(standardFiles[2]) {
			set.SetOutput(h.errorStream)
		}
		if set.ErrorHandling() != flag.ExitOnError {
			return set.Parse(arguments)
		}
		set.Init(set.Name(), flag.ContinueOnError)
		defer set.Init(set.Name(), flag.ExitOnError)
		switch err := set.Parse(arguments); {
		case err == flag.ErrHelp: //nolint:errorlint // Parse returns it bare
			exit(t, 0)
		case err != nil:
			exit(t, 2)
		}
		return nil
	}
	usage := commandLine.Usage
	commandLine.Usage = func() { usage() }
	s := substitutes{
		"flag.Usage":       &usage,
		"flag.CommandLine": &commandLine, "flag.FlagSet.Parse": parse,
		"flag.Parse": func(t thread) { _ = parse(t, commandLine, h.args[min(1, len(h.args)):]) },
	}
	forward(s, "flag", commandLine, `Arg Args Bool BoolFunc BoolVar Duration DurationVar Float64 Float64Var Func Int Int64 Int64Var
		IntVar Lookup NArg NFlag Parsed PrintDefaults Set String StringVar TextVar Uint Uint64 Uint64Var UintVar Var Visit VisitAll`)
	return s
}
