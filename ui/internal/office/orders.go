package office

import (
	"fmt"
	"slices"

	"wheal/game"
	"wheal/ui/internal/widget"
	"wheal/ui/internal/words"
	"wheal/workmgr"
	"wheal/world"
)

const orderColumn = 310

// workshops has the standing order for each recipe, under the workshop that makes it.
func (o *Office) workshops(b widget.Box) {
	const recipeRow, loadColumn, arrowColumn = 42, 170, 56
	o.Text(b.CutBottom(18), "A workshop works until so many are in store, and starts again when some are sold or used.", remark)
	for _, shop := range workshopKinds() {
		o.workshopHeading(&b, shop)
		for _, recipe := range workmgr.Recipes {
			if recipe.Workshop != shop {
				continue
			}
			line := b.CutTop(recipeRow)
			o.underline(line, ruling)
			o.load(line.CutLeft(loadColumn), recipe.Takes)
			o.Text(line.CutLeft(arrowColumn), "→", rubric.In(sepia))
			o.load(line.CutLeft(loadColumn), recipe.Makes)
			o.standingOrder(line.CutRight(orderColumn).Centred(orderColumn, row), recipe.Makes.Kind, true)
			o.Text(line.Inset(pad, 0), figure(o.stored(recipe.Makes.Kind))+" in store", remark.Right())
		}
		b.CutTop(2 * pad)
	}
}

func workshopKinds() (shops []world.Structure) {
	for _, recipe := range workmgr.Recipes {
		if !slices.Contains(shops, recipe.Workshop) {
			shops = append(shops, recipe.Workshop)
		}
	}
	return shops
}

func workshopName(shop world.Structure) string {
	name, _ := shop.MarshalText() // which cannot fail
	return string(name)
}

func (o *Office) workshopHeading(b *widget.Box, shop world.Structure) {
	line, name := b.CutTop(row+4), words.Capital(workshopName(shop))
	o.Icon(line.CutLeft(iconWidth), "icon-"+workshopName(shop), 2)
	o.Text(line, name, rubric)
	built := 0
	for _, at := range o.colony.Work().Workshops() {
		if o.colony.Map().At(at).Structure == shop {
			built++
		}
	}
	if built > 0 {
		o.Text(line, fmt.Sprint(built, " built"), entry.In(green).Right())
	} else {
		o.Text(line, fmt.Sprintf("None is built, so nothing is made. Use the %s tool.", name), entry.In(wax).Right())
	}
	o.doubleRule(b)
}

func (p pen) load(b widget.Box, load world.Load) {
	p.goodsIcon(&b, load.Kind)
	p.Text(b, words.Items(load.Count, load.Kind), entry)
}

// standingOrder chooses between never, keeping a number, and, if it may be endless, always.
func (o *Office) standingOrder(b widget.Box, kind world.Item, endless bool) {
	const choice, usual, step, most = 70, 20, 5, 995
	was := o.colony.Kept(kind)
	kept, number := was, was
	if was == 0 || was == game.MaxCount {
		number = usual
	}
	if o.button(b.CutLeft(choice), button{label: "Never", on: was == 0}) {
		kept = 0
	}
	if (endless || was == game.MaxCount) && o.button(b.CutRight(choice), button{label: "Always", on: was == game.MaxCount}) {
		kept = game.MaxCount
	}
	b.CutLeft(gap)
	if endless {
		b.CutRight(gap)
	}
	stepped := o.stepper(&b, number, step, step, most)
	if o.button(b.Inset(2, 0), button{label: "Keep " + figure(number), on: was == number}) || stepped != number {
		kept = stepped
	}
	if kept != was {
		o.do(command(game.Keep, kind, kept))
	}
}
