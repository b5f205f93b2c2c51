package command

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"hackenbush/kernel/internal/jupyter/launch"
	"hackenbush/kernel/internal/session"
)

var kernelSpec = launch.Spec{Name: session.KernelName, DisplayName: session.DisplayName, Language: session.Language().Name}

func newInstall() *cobra.Command {
	return withDataDir(&cobra.Command{
		Use:   "install [--user | --sys-prefix | --prefix DIR]",
		Short: "Register the kernel for any Jupyter front end",
		Long: `Register the kernel for any Jupyter front end.

The kernel gets its own copy of this program. Install again to update it.`,
	}, func(cmd *cobra.Command, dataDir string) error {
		if err := installKernel(dataDir); err != nil {
			return err
		}
		fmt.Fprintf(cmd.OutOrStdout(), "Installed kernel %s in %s\n", kernelSpec.Name, kernelSpec.Dir(dataDir))
		return nil
	})
}

func newUninstall() *cobra.Command {
	return withDataDir(&cobra.Command{
		Use:   "uninstall [--user | --sys-prefix | --prefix DIR]",
		Short: "Remove the kernel that install or lab registered",
	}, func(cmd *cobra.Command, dataDir string) error {
		switch err := kernelSpec.Uninstall(dataDir); {
		case errors.Is(err, launch.ErrNotInstalled):
			fmt.Fprintf(cmd.OutOrStdout(), "Nothing to remove: kernel %s is not installed in %s\n", kernelSpec.Name, dataDir)
		case err != nil:
			return err
		default:
			fmt.Fprintf(cmd.OutOrStdout(), "Removed %s\n", kernelSpec.Dir(dataDir))
		}
		return nil
	})
}

func installKernel(dataDir string) error {
	program, err := os.Executable()
	if err != nil {
		return fmt.Errorf("cannot find this program, to copy it: %w", err)
	}
	return kernelSpec.Install(dataDir, program)
}

// withDataDir gives a command the flags that choose a Jupyter data folder.
func withDataDir(cmd *cobra.Command, run func(cmd *cobra.Command, dataDir string) error) *cobra.Command {
	cmd.Flags().Bool("user", false, "for this user (the default)")
	sysPrefix := cmd.Flags().Bool("sys-prefix", false, "for the active Python or conda environment")
	prefix := cmd.Flags().String("prefix", "", "for the installation in `DIR`, such as /usr/local")
	cmd.MarkFlagsMutuallyExclusive("user", "sys-prefix", "prefix")
	cmd.Args = cobra.NoArgs
	cmd.DisableFlagsInUseLine = true
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if cmd.Flags().Changed("prefix") && *prefix == "" {
			return usagef("--prefix needs a folder")
		}
		if *sysPrefix {
			if *prefix, err = launch.SysPrefix(cmd.Context()); err != nil {
				return err
			}
		}
		var dataDir string
		if *prefix == "" {
			dataDir, err = launch.UserDataDir()
		} else {
			dataDir, err = launch.PrefixDataDir(*prefix)
		}
		if err != nil {
			return err
		}
		return run(cmd, dataDir)
	}
	return cmd
}
