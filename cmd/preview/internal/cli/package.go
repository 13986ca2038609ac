package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"petpreview/assets"
	"petpreview/cmd/preview/internal/atomicfile"
	"petpreview/cmd/preview/internal/document"
	"petpreview/cmd/preview/internal/release"
	"petpreview/cmd/preview/internal/words"
)

type packageCommand struct {
	Pack string `arg:"" help:"The pack's folder."`

	Out         string `short:"o" placeholder:"FILE" help:"The zip to write."`
	Force       bool   `help:"Replace the zip if it exists."`
	Install     bool   `help:"Copy the pack into the game's Mods folder."`
	DryRun      bool   `help:"Only show what would be in it."`
	AllowErrors bool   `help:"Go on even if check finds an error."`

	Game string `placeholder:"DIR" help:"The game's folder; none for built-in data only. Found by itself if left out."`

	// Scripts give every command the same --rules, but a download does not depend on them.
	Rules rules `hidden:""`
}

func (c *packageCommand) Run(con *console) error {
	out := outFlags{Out: c.Out, Force: c.Force}
	switch {
	case c.Out == "" && !c.Install && !c.DryRun:
		return errors.New("say where to write the zip with --out FILE.zip, or copy the pack into the game with --install")
	case c.Out != "" && out.extension() != ".zip":
		return fmt.Errorf("--out: %s must end in .zip", c.Out)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	plan, err := release.Prepare(ctx, c.Pack, assets.Options{Game: c.Game})
	if err != nil {
		return err
	}
	printPlan(con, plan)
	if plan.Errors() > 0 && !c.AllowErrors {
		con.warn("Nothing was written, because the pack has %s. Mend that, or add --allow-errors.",
			words.Count(plan.Errors(), "error"))
		return exit(statusFound)
	}
	if c.DryRun {
		return nil
	}
	return c.deliver(ctx, con, plan, out.policy())
}

func (c *packageCommand) deliver(
	ctx context.Context, con *console, plan *release.Plan, policy atomicfile.Policy,
) error {
	if _, err := plan.Destination(); c.Install && err != nil {
		return fmt.Errorf("--install: %w", err)
	}
	if c.Out != "" {
		if err := plan.SaveZip(ctx, c.Out, policy); err != nil {
			return adviseForce(err)
		}
		con.say("Wrote %s.", c.Out)
	}
	if c.Install {
		to, err := plan.Install(ctx, document.KeepVersion)
		if err != nil {
			return err
		}
		con.say("Copied the pack to %s.", to.Dir)
	}
	return nil
}

func printPlan(con *console, plan *release.Plan) {
	con.say("%s holds %s, %s:", plan.Folder(), words.Count(len(plan.Files), "file"), words.Bytes(plan.Bytes))
	con.table("lr", each(plan.Files, func(f release.File) []string { return []string{f.Path, words.Bytes(f.Bytes)} }))
	if len(plan.Omitted) > 0 {
		con.say("Left out:")
		con.table("ll", each(plan.Omitted, func(o release.Omission) []string { return []string{o.Path, o.Why} }))
	}
	con.say("")
	for _, p := range plan.Problems {
		con.problem(p)
		con.say("")
	}
}
