package plots

import (
	"fmt"
	"slices"
	"strings"

	"hackenbush/engine/surreal"
	"hackenbush/engine/value"
	"hackenbush/plots/internal/chart"
	"hackenbush/plots/internal/drawing"
)

// SimplicityLine shows the simplicity rule: it shades what lies between two
// bounds, either of which may be nil, and marks the number chosen there. Older
// numbers have taller ticks. The picture has no words.
func SimplicityLine(lower, upper *value.Value, chosen value.Value, palette Palette) (Picture, error) {
	if !chosen.IsNumber() {
		return Picture{}, fmt.Errorf("the simplicity rule chooses a number, and %s is not one", chart.Label(chosen))
	}
	var sides [2]string
	for i, bound := range []*value.Value{lower, upper} {
		if bound == nil {
			continue
		}
		sides[i] = chart.Label(*bound)
		x, _ := chosen.Surreal()
		if y, isNumber := bound.Surreal(); isNumber && y.Cmp(x) != 2*i-1 {
			return Picture{}, fmt.Errorf("%s is not %s the bound %s", chart.Label(chosen), []string{"above", "below"}[i], sides[i])
		}
	}
	alt := fmt.Sprintf("{%s | %s} = %s", sides[0], sides[1], chart.Label(chosen))
	return sketched(drawing.SimplicityLine(lower, upper, chosen, palette.inks()), plotMargin, alt)
}

// BirthdayTree draws the numbers born on days 0 to days, which is at most 6,
// and marks the path to each of up to 8 numbers. A path goes on for up to five
// days more, and then skips to its end.
func BirthdayTree(days int, palette Palette, marked ...value.Value) (Picture, error) {
	return Options{Palette: palette}.BirthdayTree(days, marked...)
}

// BirthdayTree is the function [BirthdayTree], with the options' palette and words.
func (o Options) BirthdayTree(days int, marked ...value.Value) (Picture, error) {
	const lastDay, mostPaths, furtherDays = 6, 8, 5
	if days < 0 || days > lastDay {
		return Picture{}, fmt.Errorf("the birthday tree is drawn up to a day from 0 to %d, not %d: each day doubles its width, but a marked path can go on further", lastDay, days)
	}
	if len(marked) > mostPaths {
		return Picture{}, fmt.Errorf("the birthday tree can mark at most %d paths, not %d", mostPaths, len(marked))
	}
	var numbers []surreal.Number
	var names []string
	for _, v := range marked {
		x, ok := v.Surreal()
		if !ok {
			return Picture{}, fmt.Errorf("%s is not a number, so it has no place in the birthday tree", chart.Label(v))
		}
		numbers, names = append(numbers, x), append(names, chart.Label(v))
	}
	slices.SortFunc(numbers, surreal.Number.Cmp)
	var paths []drawing.Path
	for _, x := range slices.Compact(numbers) {
		path, err := pathTo(x, days+furtherDays, days+3)
		if err != nil {
			return Picture{}, fmt.Errorf("the path to %s: %w", chart.Label(value.OfSurreal(x)), err)
		}
		paths = append(paths, path)
	}
	v := chart.Voice(o.Words)
	alt := v.Say("The tree of the numbers born by day %d", days)
	if len(names) > 0 {
		alt += v.Say(", with the path to %s", strings.Join(names, v.Say(" and to ")))
	}
	return sketched(drawing.BirthdayTree(days, paths, o.Palette.inks(), v), plotMargin, alt)
}

// pathTo returns the whole path to x if it has at most limit steps, and otherwise the first few.
func pathTo(x surreal.Number, limit, few int) (drawing.Path, error) {
	signs, err := x.Signs()
	if err != nil {
		return drawing.Path{}, err
	}
	if whole := signs.Prefix(limit + 1); len(whole) <= limit {
		return drawing.Path{Signs: whole}, nil
	}
	day, err := x.Birthday()
	return drawing.Path{Signs: signs.Prefix(few), End: chart.Label(value.OfSurreal(x)), Day: chart.Label(value.OfSurreal(day))}, err
}
