package mathml

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// dvipsColours are the names that LaTeX's xcolor has with the option dvipsnames. Some are CSS names too, of other shades.
var dvipsColours = strings.Fields(`Apricot#FBB982 Aquamarine#00B5BE Bittersweet#C04F17 Black#221E1F Blue#2D2F92 BlueGreen#00B3B8 BlueViolet#473992
	BrickRed#B6321C Brown#792500 BurntOrange#F7921D CadetBlue#74729A CarnationPink#F282B4 Cerulean#00A2E3
	CornflowerBlue#41B0E4 Cyan#00AEEF Dandelion#FDBC42 DarkOrchid#A4538A Emerald#00A99D ForestGreen#009B55
	Fuchsia#8C368C Goldenrod#FFDF42 Gray#949698 Green#00A64F GreenYellow#DFE674 JungleGreen#00A99A Lavender#F49EC4
	LimeGreen#8DC73E Magenta#EC008C Mahogany#A9341F Maroon#AF3235 Melon#F89E7B MidnightBlue#006795 Mulberry#A93C93
	NavyBlue#006EB8 OliveGreen#3C8031 Orange#F58137 OrangeRed#ED135A Orchid#AF72B0 Peach#F7965A Periwinkle#7977B8
	PineGreen#008B72 Plum#92268F ProcessBlue#00B0F0 Purple#99479B RawSienna#974006 Red#ED1B23 RedOrange#F26035
	RedViolet#A1246B Rhodamine#EF559F RoyalBlue#0071BC RoyalPurple#613F99 RubineRed#ED017D Salmon#F69289 SeaGreen#3FBC9D
	Sepia#671800 SkyBlue#46C5DD SpringGreen#C6DC67 Tan#DA9D76 TealBlue#00AEB3 Thistle#D883B7 Turquoise#00B4CE
	Violet#58429B VioletRed#EF58A0 White#FFFFFF WildStrawberry#EE2967 Yellow#FFF200 YellowGreen#98CC70
	YellowOrange#FAA21A`)

var hexColour = regexp.MustCompile(`^#([[:xdigit:]]{3}){1,2}$`)

// colour reads a colour, with its model if it has one, and returns it as CSS.
func (p *parser) colour() string {
	model, _ := p.option()
	name := strings.TrimSpace(p.verbatim())
	css := name
	switch model {
	case "":
		for _, known := range dvipsColours {
			if digits, ok := strings.CutPrefix(known, name+"#"); ok {
				css = "#" + digits
			}
		}
		if _, ok := colornames.Map[strings.ToLower(css)]; ok {
			return css
		}
	case "HTML":
		css = "#" + name
	case "gray":
		css = mixed(name+","+name+","+name, 1)
	case "rgb":
		css = mixed(name, 1)
	case "RGB":
		css = mixed(name, 255)
	}
	if !hexColour.MatchString(css) {
		p.failf("the colour %s is not known", name)
		return ""
	}
	return css
}

// mixed spells a list of intensities in hexadecimal, or gives "" if one is out of range.
func mixed(list string, full float64) string {
	css := "#"
	for part := range strings.SplitSeq(list, ",") {
		x, err := strconv.ParseFloat(strings.TrimSpace(part), 64)
		if err != nil || math.IsNaN(x) || x < 0 || x > full {
			return ""
		}
		css += fmt.Sprintf("%02x", int(x*255/full))
	}
	return css
}
