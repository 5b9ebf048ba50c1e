// Builds the tree of an XML file from expat's events.
#include "formats/scan.h"
#include "formats/xml.h"

#include <expat.h>
#include <string.h>

typedef struct builder {
    XML_Parser parser;
    heap *memory;
    const char *path;
    xml_element *root, *open;
    uint32_t depth, count;
    uint32_t skipped_lines;
    wfc_status status;
    wfc_error *error;
} builder;

static uint32_t current_line(const builder *tree) {
    return tree->skipped_lines + (uint32_t)XML_GetCurrentLineNumber(tree->parser);
}

// Expat may still send a few events after this.
static void stop(builder *tree, wfc_status status) {
    tree->status = wfci_locate(status, tree->path, current_line(tree), tree->error);
    XML_StopParser(tree->parser, XML_FALSE);
}

static const char *append_text(char **end, const char *text) {
    size_t size = strlen(text) + 1;
    const char *copy = memcpy(*end, text, size);
    *end += size;
    return copy;
}

// One block holds the element, its attribute list and their text.
static xml_element *copy_element(heap *memory, const char *name, const char **attributes) {
    size_t count = 0;
    uint64_t size = sizeof(xml_element) + sizeof(char *) + strlen(name) + 1;
    for (; attributes[count] != NULL; count++) {
        size += sizeof(char *) + strlen(attributes[count]) + 1;
    }
    xml_element *element = wfci_allocate_zeroed(memory, size, 1);
    if (element != NULL) {
        element->attributes = (const char **)(element + 1);
        char *end = (char *)(element->attributes + count + 1);
        element->name = append_text(&end, name);
        for (size_t i = 0; i < count; i++) {
            element->attributes[i] = append_text(&end, attributes[i]);
        }
    }
    return element;
}

static void adopt(xml_element *parent, xml_element *child) {
    child->parent = parent;
    *(parent->last_child == NULL ? &parent->first_child : &parent->last_child->next) = child;
    parent->last_child = child;
}

static void XMLCALL open_element(void *user, const char *name, const char **attributes) {
    builder *tree = user;
    if (tree->status != WFC_OK) {
        return;
    }
    if (++tree->depth > XML_MAX_DEPTH || ++tree->count > XML_MAX_ELEMENTS) {
        stop(tree, FAIL(tree->error, WFC_OVER_LIMIT, "the limit is %d elements, nested %d deep",
                        XML_MAX_ELEMENTS, XML_MAX_DEPTH));
        return;
    }
    xml_element *element = copy_element(tree->memory, name, attributes);
    if (element == NULL) {
        stop(tree, out_of_memory(tree->memory, tree->error));
        return;
    }
    element->path = tree->path;
    element->line = current_line(tree);
    if (tree->open == NULL) {
        tree->root = element;
    } else {
        adopt(tree->open, element);
    }
    tree->open = element;
}

static void XMLCALL close_element(void *user, const char *name) {
    (void)name;
    builder *tree = user;
    if (tree->status != WFC_OK) {
        return;
    }
    xml_element *element = tree->open;
    if (element->text != NULL && strspn(element->text, " \t\r\n") == element->text_length) {
        wfci_release(tree->memory, element->text);
        element->text = NULL;
        element->text_length = 0;
    }
    tree->open = element->parent;
    tree->depth--;
}

static void XMLCALL add_text(void *user, const char *text, int length) {
    builder *tree = user;
    xml_element *element = tree->open;
    if (tree->status != WFC_OK) {
        return;
    }
    size_t total = element->text_length + (size_t)length;
    if (!wfci_reserve(tree->memory, &element->text, (uint64_t)total + 1, 1)) {
        stop(tree, out_of_memory(tree->memory, tree->error));
        return;
    }
    memcpy(element->text + element->text_length, text, (size_t)length);
    element->text[total] = '\0';
    element->text_length = total;
}

// Declarations can make a small file expand without end, and no tile set or map has them.
static void XMLCALL open_doctype(void *user, const char *name, const char *system_id,
                                 const char *public_id, int has_declarations) {
    (void)name;
    (void)system_id;
    (void)public_id;
    builder *tree = user;
    if (has_declarations) {
        stop(tree, FAIL(tree->error, WFC_BAD_DATA, "a DOCTYPE with declarations is not read"));
    }
}

// XML allows nothing before its declaration, but a file that was pasted often has an empty line.
static size_t skip_margin(builder *tree, const char *text) {
    size_t length = strncmp(text, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;
    for (; is_space(text[length]); length++) {
        tree->skipped_lines += line_end_length(text + length) == 1;
    }
    if (strncmp(text + length, "<?xml", 5) != 0) {
        tree->skipped_lines = 0;
        return 0;
    }
    return length;
}

wfc_status wfci_xml_parse(heap *memory, const document *file, const xml_element **root,
                          wfc_error *error) {
    builder tree = {XML_ParserCreate(NULL), memory, file->path, .error = error};
    if (tree.parser == NULL) {
        return FAIL_AT(error, WFC_OUT_OF_MEMORY, file->path, 0, "out of memory");
    }
    XML_SetUserData(tree.parser, &tree);
    XML_SetElementHandler(tree.parser, open_element, close_element);
    XML_SetCharacterDataHandler(tree.parser, add_text);
    XML_SetStartDoctypeDeclHandler(tree.parser, open_doctype);
    size_t margin = skip_margin(&tree, file->bytes);
    if (XML_Parse(tree.parser, file->bytes + margin, (int)(file->size - margin), XML_TRUE) !=
            XML_STATUS_OK &&
        tree.status == WFC_OK) {
        enum XML_Error cause = XML_GetErrorCode(tree.parser);
        wfc_status status = cause == XML_ERROR_NO_MEMORY ? WFC_OUT_OF_MEMORY : WFC_BAD_DATA;
        tree.status = FAIL_AT(error, status, file->path, current_line(&tree), "bad XML: %s",
                              XML_ErrorString(cause));
    }
    XML_ParserFree(tree.parser);
    *root = tree.root;
    return tree.status;
}

wfc_status wfci_xml_load(const file_system *files, heap *memory, const char *path,
                         const char *root_name, const xml_element **root, wfc_error *error) {
    document file;
    TRY(wfci_load_file(files, memory, path, &file, error));
    TRY(wfci_xml_parse(memory, &file, root, error));
    wfci_release(memory, file.bytes);
    if (root_name != NULL && !wfci_xml_is(*root, root_name)) {
        return XML_FAIL(*root, error, "expected <%s>, not <%s>", root_name, (*root)->name);
    }
    return WFC_OK;
}

xml_element *wfci_xml_copy(heap *memory, const xml_element *element, const char *path,
                           const char *child_name) {
    xml_element *copy = copy_element(memory, element->name, element->attributes);
    if (copy == NULL) {
        return NULL;
    }
    copy->path = path;
    copy->line = element->line;
    if (element->text != NULL) {
        copy->text = wfci_copy_text(memory, element->text, element->text_length);
        copy->text_length = element->text_length;
        if (copy->text == NULL) {
            return NULL;
        }
    }
    for (const xml_element *child = element->first_child; child != NULL; child = child->next) {
        if (child_name == NULL || wfci_xml_is(child, child_name)) {
            xml_element *child_copy = wfci_xml_copy(memory, child, path, NULL);
            if (child_copy == NULL) {
                return NULL;
            }
            adopt(copy, child_copy);
        }
    }
    return copy;
}
