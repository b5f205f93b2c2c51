// Package vulgar knows the fractions that Unicode has as one character.
package vulgar

// common are those that every font has, so they are the ones that we print.
var common = map[string]rune{
	"1/2": '½', "1/3": '⅓', "2/3": '⅔', "1/4": '¼', "3/4": '¾', "1/5": '⅕', "2/5": '⅖', "3/5": '⅗', "4/5": '⅘',
	"1/6": '⅙', "5/6": '⅚', "1/8": '⅛', "3/8": '⅜', "5/8": '⅝', "7/8": '⅞',
}

var texts = func() map[rune]string {
	all := map[rune]string{'⅐': "1/7", '⅑': "1/9", '⅒': "1/10", '↉': "0/3"}
	for text, r := range common {
		all[r] = text
	}
	return all
}()

// Write returns "¾" for "3/4", and any other text as it is.
func Write(fraction string) string {
	if r, ok := common[fraction]; ok {
		return string(r)
	}
	return fraction
}

// Read returns "3/4" for ¾, and "" for a character that is no fraction.
func Read(r rune) string { return texts[r] }
