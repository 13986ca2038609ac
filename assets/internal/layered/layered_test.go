package layered

import (
	"slices"
	"testing"
)

func TestATagPlaysAsInTheEditor(t *testing.T) {
	for tag, want := range map[Tag][]int{
		{Last: 2}:                                           {0, 1, 2},
		{First: 1, Last: 2, Repeat: 2}:                      {1, 2, 1, 2},
		{Last: 2, Reverse: true, Repeat: 1}:                 {2, 1, 0},
		{Last: 2, PingPong: true}:                           {0, 1, 2, 1},
		{Last: 2, PingPong: true, Repeat: 1}:                {0, 1, 2},
		{Last: 2, PingPong: true, Repeat: 2}:                {0, 1, 2, 1, 0},
		{Last: 2, PingPong: true, Repeat: 3}:                {0, 1, 2, 1, 0, 1, 2},
		{Last: 2, PingPong: true, Reverse: true, Repeat: 2}: {2, 1, 0, 1, 2},
		{First: 4, Last: 4, PingPong: true}:                 {4},
		{Last: 2, Repeat: 65535}:                            {0, 1, 2, 0, 1, 2, 0, 1},
	} {
		if got := tag.Play(8); !slices.Equal(got, want) {
			t.Errorf("%+v plays %v, want %v", tag, got, want)
		}
	}
}
