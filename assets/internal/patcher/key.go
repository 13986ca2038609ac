package patcher

import (
	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
)

// ItemKey returns the key by which patches know an item of a list, or "".
func ItemKey(list *model.Type, item *jsontree.Node) string {
	return container{schema: list}.keyOf(item)
}
