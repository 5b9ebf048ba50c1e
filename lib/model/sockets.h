// Sockets: what is on each face of a variant, and which faces fit.
#ifndef WFC_MODEL_SOCKETS_H
#define WFC_MODEL_SOCKETS_H

#include "model/rules.h"

// For each socket, the group that leaves it as it is when it lies on a top or a bottom. A tile that
// a turn or a mirror leaves as it is shows that its top and bottom have that symmetry too.
// `groups` starts zeroed.
void wfci_socket_groups(const wfc_rules *rules, uint32_t *groups);

// A face, restated so that two faces that meet along an axis fit exactly if they are equal.
face wfci_face_key(face seen, uint32_t direction, const uint32_t *groups);

#endif
