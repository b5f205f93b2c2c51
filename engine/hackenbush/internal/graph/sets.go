package graph

// Sets points each vertex towards the least vertex of its set.
type Sets []int32

// Reset returns a set for each vertex, in the memory of s if there is room.
func (s Sets) Reset(vertices int) Sets {
	s = Resized(s, vertices)
	for v := range s {
		s[v] = int32(v)
	}
	return s
}

// Find returns the least vertex in the set of v.
func (s Sets) Find(v int32) int32 {
	for s[v] != v {
		s[v] = s[s[v]]
		v = s[v]
	}
	return v
}

// Join merges the sets of u and v, and reports whether they were apart.
func (s Sets) Join(u, v int32) bool {
	u, v = s.Find(u), s.Find(v)
	s[max(u, v)] = min(u, v)
	return u != v
}
