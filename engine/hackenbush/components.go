package hackenbush

// Components groups the numbers of the edges that are joined above the ground.
// No move touches two groups, so the figure is their sum.
func (f Figure) Components() [][]int {
	edges, vertices := f.Dense()
	joined := newVertexSets(vertices)
	for _, e := range edges {
		if e.U != 0 && e.V != 0 {
			joined[joined.find(e.U)] = int32(joined.find(e.V))
		}
	}
	var groups [][]int
	groupOf := map[int]int{}
	for i, e := range edges {
		top := joined.find(max(e.U, e.V))
		if _, known := groupOf[top]; !known || top == 0 { // each loop on the ground stands alone
			groupOf[top] = len(groups)
			groups = append(groups, nil)
		}
		groups[groupOf[top]] = append(groups[groupOf[top]], i)
	}
	return groups
}
