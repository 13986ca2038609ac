package xtest

import (
	"io"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// dragSource plays a file manager's part in XDND, X's protocol for drag and drop.
type dragSource struct {
	*App
	conn           *xgb.Conn
	source, target xproto.Window
}

// Drop drops files on the window, as a file manager does.
func (a *App) Drop(paths ...string) {
	a.t.Helper()
	xgb.Logger.SetOutput(io.Discard) // It remarks that the display asks for no password.
	conn, err := xgb.NewConnDisplay(a.display.name)
	must(a.t, err)
	defer conn.Close()
	target, err := strconv.ParseUint(a.window, 10, 32)
	must(a.t, err)
	source, err := xproto.NewWindowId(conn)
	must(a.t, err)
	root := xproto.Setup(conn).DefaultScreen(conn).Root
	must(a.t, xproto.CreateWindowChecked(conn, 0, source, root, 0, 0, 1, 1, 0,
		xproto.WindowClassInputOnly, 0, 0, nil).Check())

	var uris strings.Builder
	for _, path := range paths {
		uris.WriteString((&url.URL{Scheme: "file", Path: path}).String() + "\r\n")
	}
	dragSource{a, conn, source, xproto.Window(target)}.drop(uris.String())
	time.Sleep(pause)
}

func (d dragSource) drop(uris string) {
	const version = 5 << 24
	xproto.SetSelectionOwner(d.conn, d.source, d.atom("XdndSelection"), xproto.TimeCurrentTime)
	d.send("XdndEnter", [4]uint32{version, uint32(d.atom("text/uri-list"))})
	d.send("XdndDrop", [4]uint32{})
	finished := d.atom("XdndFinished")
	d.WaitUntil("the drop to be taken", func() bool {
		switch event, _ := d.conn.PollForEvent(); event := event.(type) {
		case xproto.SelectionRequestEvent:
			d.hand(event, uris)
		case xproto.ClientMessageEvent:
			return event.Type == finished
		}
		return false
	})
}

// hand answers the window's request for what was dropped.
func (d dragSource) hand(r xproto.SelectionRequestEvent, uris string) {
	xproto.ChangeProperty(d.conn, xproto.PropModeReplace, r.Requestor, r.Property, r.Target, 8,
		uint32(len(uris)), []byte(uris))
	d.post(xproto.SelectionNotifyEvent{Time: r.Time, Requestor: r.Requestor, Selection: r.Selection, Target: r.Target,
		Property: r.Property})
}

func (d dragSource) send(message string, data [4]uint32) {
	d.post(xproto.ClientMessageEvent{
		Format: 32, Window: d.target, Type: d.atom(message),
		Data: xproto.ClientMessageDataUnionData32New(append([]uint32{uint32(d.source)}, data[:]...)),
	})
}

func (d dragSource) post(event xgb.Event) {
	must(d.t, xproto.SendEventChecked(d.conn, false, d.target, xproto.EventMaskNoEvent, string(event.Bytes())).Check())
}

func (d dragSource) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(d.conn, false, uint16(len(name)), name).Reply()
	must(d.t, err)
	return reply.Atom
}
