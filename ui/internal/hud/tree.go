package hud

import (
	"image/color"

	"wheal/assets"
	"wheal/bt"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
)

const treeIndent = 8

var statusColours = [...]color.RGBA{
	bt.Idle: widget.Muted, bt.Running: widget.Brass, bt.Suspended: assets.RGB(0x80c0ff),
	bt.Succeeded: assets.RGB(0x90d080), bt.Failed: assets.RGB(0xd88878),
}

// tree shows a behaviour tree. A branch is unfolded while it is running or suspended, until the player says otherwise.
func (p *page) tree(nodes []bt.NodeView) {
	p.add(func(b widget.Box) {
		if p.kit.Switch(b, "Unfold every branch", p.wholeTree) {
			p.wholeTree = !p.wholeTree
			clear(p.inspecting.folds)
		}
	})
	for n := 0; n < len(nodes); {
		node, end := nodes[n], n+1
		for end < len(nodes) && nodes[end].Depth > node.Depth {
			end++
		}
		folded, chosen := p.inspecting.folds[n]
		if !chosen {
			folded = !p.wholeTree && n > 0 && node.Status != bt.Running && node.Status != bt.Suspended
		}
		if node.Status == bt.Running && !p.wholeTree && len(p.inspecting.folds) == 0 {
			p.focus = len(p.lines)
		}
		p.node(n, node, end > n+1, folded)
		if n++; folded {
			n = end
		}
	}
}

func (p *page) node(index int, node bt.NodeView, branches, folded bool) {
	p.add(func(b widget.Box) {
		colour := statusColours[node.Status]
		if node.Status == bt.Running || node.Status == bt.Suspended {
			p.kit.Fill(b.Inset(-3, 0), assets.Fade(colour, 0.1))
		}
		p.kit.Hint(b, node.Name, noKey, words.Capital(string(node.Kind))+" node, "+node.Status.String()+".")
		if branches && p.pressed(b) {
			p.inspecting.folds[index] = !folded
		}
		for range node.Depth {
			guide := b.CutLeft(treeIndent)
			p.kit.Fill(widget.Box{X: guide.X + 3, Y: guide.Y, W: 1, H: guide.H}, assets.Fade(widget.Muted, 0.25))
		}
		p.foldMark(b.CutLeft(11), branches, folded, colour)
		if status := node.Status.String(); node.Status != bt.Idle {
			p.kit.Text(b.CutLeft(b.W-p.kit.Width(status, widget.Tiny)), node.Name, widget.Note.In(colour))
			p.kit.Text(b, status, widget.Tiny.In(colour).Right())
		} else {
			p.kit.Text(b, node.Name, widget.Note)
		}
	})
}

// foldMark is a plus on a folded branch, a minus on an open one, and a dot on a leaf.
func (p *page) foldMark(b widget.Box, branches, folded bool, colour color.RGBA) {
	b.W = 7
	if !branches {
		p.kit.Fill(b.Centred(3, 3), colour)
		return
	}
	if p.kit.Fill(b.Centred(7, 1), colour); folded {
		p.kit.Fill(b.Centred(1, 7), colour)
	}
}
