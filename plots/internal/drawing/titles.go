package drawing

// titles are the proper names of the built-in games, by their names in figure notation.
var titles = map[string]string{
	"amazons": "Amazons", "backslidingtoadsandfrogs": "Backsliding Toads and Frogs", "clobber": "Clobber",
	"col": "Col", "cram": "Cram", "cutcake": "Cutcake", "domineering": "Domineering", "konane": "Konane",
	"snort": "Snort", "toadsandfrogs": "Toads and Frogs", "topplingdominoes": "Toppling Dominoes",
}

// title is the caption of a game's board. A user's game keeps the name that it was given.
func (s Style) title(name string) string {
	if title, ok := titles[name]; ok {
		return s.Word(title)
	}
	return name
}
