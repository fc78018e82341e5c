// Package agent lets a character take advice from a model without ever waiting for one.
//
// A [Session] is the deterministic part. It always has an [Intent], which comes from a model if one
// has answered and from the floor, an ordinary function, if not. Its [State] can be saved and hashed.
//
// An [Asker] is the part that depends on the outside world: a [Provider], its latency and a
// [Budget]. Polled between ticks, it yields each thing that happened as a plain [Entry], which the
// host logs and applies to the session. A replay applies the same entries and needs no Asker.
//
// A host with no log of its own can have the session keep a [Log], and replay it with a [Follower].
package agent
