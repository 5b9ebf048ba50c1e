// XML files as trees of elements, and attributes as numbers. Failures read "path:line: cause".
#ifndef WFC_FORMATS_XML_H
#define WFC_FORMATS_XML_H

#include "formats/files.h"

enum { XML_MAX_DEPTH = 64, XML_MAX_ELEMENTS = 1 << 21 };

typedef struct xml_element {
    const char *path, *name;
    const char **attributes; // Names and values in turn, then NULL.
    char *text;              // What lies directly inside, or NULL if that is only white space.
    size_t text_length;
    struct xml_element *parent, *first_child, *last_child, *next;
    uint32_t line;
} xml_element;

// The tree lies in `memory` and keeps the document's path, but not its bytes.
wfc_status wfci_xml_parse(heap *memory, const document *file, const xml_element **root,
                          wfc_error *error);

// Loads a file and parses it. Its root must be named `root_name`, unless that is NULL.
wfc_status wfci_xml_load(const file_system *files, heap *memory, const char *path,
                         const char *root_name, const xml_element **root, wfc_error *error);

// A copy of an element with its children of one name, or all if that is NULL, which keeps `path` as
// its file's. NULL if memory runs out.
xml_element *wfci_xml_copy(heap *memory, const xml_element *element, const char *path,
                           const char *child_name);

// `return XML_FAIL(...)` refuses a file at an element.
#define XML_FAIL(element, error, ...)                                                              \
    FAIL_AT(error, WFC_BAD_DATA, (element)->path, (element)->line, __VA_ARGS__)

bool wfci_xml_is(const xml_element *element, const char *name);

// The first element of this name from `element` on among its siblings, or NULL.
const xml_element *wfci_xml_find(const xml_element *element, const char *name);

// `parent` may be NULL, which has no children.
static inline const xml_element *xml_child(const xml_element *parent, const char *name) {
    return parent == NULL ? NULL : wfci_xml_find(parent->first_child, name);
}

#define FOR_EACH_CHILD(child, parent, name)                                                        \
    for (const xml_element *(child) = xml_child(parent, name); (child) != NULL;                    \
         (child) = wfci_xml_find((child)->next, name))

// An attribute's value, or `fallback` if it is absent.
const char *wfci_xml_text(const xml_element *element, const char *name, const char *fallback);

wfc_status wfci_xml_require(const xml_element *element, const char *name, const char **value,
                            wfc_error *error);

// These leave `*value` alone if the attribute is absent, so set it to the default first.
wfc_status wfci_xml_unsigned(const xml_element *element, const char *name, uint32_t least,
                             uint32_t most, uint32_t *value, wfc_error *error);
wfc_status wfci_xml_signed(const xml_element *element, const char *name, int32_t least,
                           int32_t most, int32_t *value, wfc_error *error);
wfc_status wfci_xml_real(const xml_element *element, const char *name, double *value,
                         wfc_error *error);
wfc_status wfci_xml_bool(const xml_element *element, const char *name, bool *value,
                         wfc_error *error);

// `words` are separated by single spaces, here and below. Gives the position of the attribute's
// value among them, in any letter case.
wfc_status wfci_xml_choice(const xml_element *element, const char *name, const char *words,
                           uint32_t *value, wfc_error *error);

// Refuses an attribute, or a child, whose name is not one of the words but is so like one that it
// must be a slip. Names that are like none are left for other programs.
wfc_status wfci_xml_check_attributes(const xml_element *element, const char *words,
                                     wfc_error *error);
wfc_status wfci_xml_check_children(const xml_element *element, const char *words, wfc_error *error);

#endif
