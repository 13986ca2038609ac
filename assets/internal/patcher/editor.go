package patcher

import (
	"slices"
	"strconv"
	"strings"

	"petpreview/assets/internal/jsontree"
	"petpreview/assets/internal/model"
	"petpreview/pets"
)

// editor changes one data asset. It copies a node the first time that it
// changes it and then works in place, with an index of each container's keys,
// so that the work grows only in step with the number of patches.
type editor struct {
	root     *jsontree.Node
	schema   *model.Type
	owned    map[*jsontree.Node]bool
	indexes  map[*jsontree.Node]*index
	objects  int // that have been written to the asset
	textWork int // bytes that text operations have gone through
	moves    int
	hints    int // that have been worked out
}

func newEditor(root *jsontree.Node, schema *model.Type) *editor {
	return &editor{root: root, schema: schema, owned: map[*jsontree.Node]bool{}, indexes: map[*jsontree.Node]*index{}}
}

// container is an array or object that the editor owns, with its model if known.
type container struct {
	*editor
	node   *jsontree.Node
	schema *model.Type
	name   string
}

func (e *editor) own(n *jsontree.Node) *jsontree.Node {
	if e.owned[n] {
		return n
	}
	copied := *n
	copied.Items, copied.Members = slices.Clone(n.Items), slices.Clone(jsontree.Distinct(n.Members, false))
	e.owned[&copied] = true
	return &copied
}

func (e *editor) top(name string) container {
	e.root = e.own(e.root)
	return container{e, e.root, e.schema, name}
}

func (c container) isList() bool   { return c.node.Kind == jsontree.Array }
func (c container) isRecord() bool { return c.schema != nil && c.schema.Kind == model.Record }

// lacksIDs reports whether the container is a list of records that only their positions tell apart.
func (c container) lacksIDs() bool {
	elem := c.valueSchema("")
	return c.isList() && elem != nil && elem.Kind == model.Record && elem.Field("Id") == nil && !model.Is[pets.Gift](elem)
}

// valueSchema returns the model of what a key holds, or nil if it is unknown.
func (c container) valueSchema(key string) *model.Type {
	switch {
	case c.schema == nil:
		return nil
	case !c.isRecord():
		return c.schema.Elem
	case c.schema.Field(key) != nil:
		return c.schema.Field(key).Type
	}
	return nil
}

// keyOf returns the key by which an element of a list is known.
func (c container) keyOf(item *jsontree.Node) string {
	id := item
	if item.Is(jsontree.Object) {
		id = item.Get("Id")
	}
	switch elem := c.valueSchema(""); {
	case id.IsScalar():
	case model.Is[pets.Behavior](elem):
		id = item.Get("Name")
	case model.Is[pets.Gift](elem):
		var gift pets.Gift
		new(model.Binder).Bind(item, elem, "", &gift)
		return gift.Key()
	}
	return id.String()
}

// keys returns the keys that the container has, or could have.
func (c container) keys() []string {
	if c.isRecord() {
		return c.schema.FieldNames()
	}
	var keys []string
	for _, m := range c.node.Members {
		keys = append(keys, m.Key)
	}
	for _, item := range c.node.Items {
		keys = append(keys, c.keyOf(item))
	}
	return keys
}

// find returns the position of a key's value, or -1.
func (c container) find(key string) int {
	if c.isRecord() {
		field := c.schema.Field(key)
		for i, m := range slices.Backward(c.node.Members) {
			if field != nil && c.schema.Field(m.Key) == field {
				return i
			}
		}
		return -1
	}
	if n, ok := position(key); ok && c.isList() {
		if n < 0 || n >= len(c.node.Items) {
			return -1
		}
		return n
	}
	return c.index().find(key)
}

// position reads a key such as "#2".
func position(key string) (int, bool) {
	digits, ok := strings.CutPrefix(key, "#")
	n, err := strconv.Atoi(digits)
	return n, ok && err == nil
}

func (c container) index() *index {
	if c.indexes[c.node] == nil {
		c.indexes[c.node] = newIndex(c.keys())
	}
	return c.indexes[c.node]
}

func (c container) slot(i int) **jsontree.Node {
	if c.isList() {
		return &c.node.Items[i]
	}
	return &c.node.Members[i].Value
}

// get returns a key's value, which for a field that is left out is its default.
func (c container) get(key string) *jsontree.Node {
	if i := c.find(key); i >= 0 {
		return *c.slot(i)
	}
	if c.isRecord() && c.schema.Field(key) != nil {
		return c.schema.Field(key).Default
	}
	return nil
}

// set replaces a key's value where it stands, or appends it.
func (c container) set(m jsontree.Member) {
	i := c.find(m.Key)
	if c.isRecord() || !c.isList() && strings.EqualFold(m.Key, "Id") {
		c.setField(m, i)
		return
	}
	switch {
	case i < 0:
		c.insert(len(c.node.Items)+len(c.node.Members), m)
	case c.isList() && c.keyOf(m.Value) != m.Key:
		c.remove(m.Key)
		c.insert(i, m)
	default:
		*c.slot(i) = m.Value
	}
}

// insert adds a value to a list, which knows it by its own key, or to a dictionary.
func (c container) insert(i int, m jsontree.Member) {
	if c.isList() {
		c.index().insert(i, c.keyOf(m.Value))
		c.node.Items = slices.Insert(c.node.Items, i, m.Value)
	} else {
		c.index().insert(i, m.Key)
		c.node.Members = slices.Insert(c.node.Members, i, m)
	}
}

func (c container) setField(m jsontree.Member, i int) {
	if i >= 0 {
		c.node.Members[i] = m
	} else {
		c.node.Members = append(c.node.Members, m)
	}
	if key := strings.ToLower(m.Key); strings.HasSuffix(key, "id") || key == "name" {
		clear(c.indexes) // the list that holds this record may know it by that field
	}
}

func (c container) remove(key string) {
	i := c.find(key)
	if i < 0 {
		return
	}
	if !c.isRecord() {
		c.index().remove(i)
	}
	if c.isList() {
		c.node.Items = slices.Delete(c.node.Items, i, i+1)
	} else {
		c.node.Members = slices.Delete(c.node.Members, i, i+1)
	}
}

// enter returns the container that a key holds. As in the game, a list or
// dictionary that is null is created empty.
func (c container) enter(key string) (container, bool) {
	n, schema := c.get(key), c.valueSchema(key)
	switch blank := n.IsNull() || n.Is(jsontree.String) && n.Text == ""; {
	case schema == nil:
	case schema.Kind == model.Record:
		n, _ = schema.Expand(n)
	case blank && c.isRecord() && schema.Kind == model.List:
		n = jsontree.NewArray()
	case blank && c.isRecord() && schema.Kind == model.Dictionary:
		n = jsontree.NewObject()
	}
	if !n.Is(jsontree.Object) && !n.Is(jsontree.Array) {
		return container{}, false
	}
	if schema != nil && (schema.Kind == model.Scalar || (schema.Kind == model.List) != n.Is(jsontree.Array)) {
		return container{}, false
	}
	n = c.own(n)
	if i := c.find(key); i >= 0 {
		*c.slot(i) = n
	} else {
		c.node.Add(key, n)
	}
	return container{c.editor, n, schema, key}, true
}
