#include "formats/scan.h"
#include "formats/xml.h"
#include "support/support.h"

static heap memory;
static const xml_element *root;

static void close_memory(void) {
    wfci_heap_close(&memory);
}

TestSuite(xml, .fini = close_memory);

static wfc_status parse_xml(const char *text, wfc_error *error) {
    close_memory();
    TRY(wfci_heap_open(&memory, NULL, error));
    document file = {"a.xml", wfci_copy_text(&memory, text, strlen(text)), strlen(text)};
    return wfci_xml_parse(&memory, &file, &root, error);
}

Test(xml, elements_know_their_lines_and_their_text) {
    ASSERT_OK(parse_xml("\xEF\xBB\xBF<!DOCTYPE a SYSTEM 'a.dtd'>\r\n<a>\r\n<b n='&lt;é'/><c/>\n"
                        "<b> x &amp; y</b></a>",
                        &error));
    cr_assert_null(root->text);
    const xml_element *first = xml_child(root, "b");
    cr_assert_eq(first->line, 3);
    cr_assert_str_eq(wfci_xml_text(first, "n", NULL), "<é");
    cr_assert_str_eq(wfci_xml_find(first->next, "b")->text, " x & y");
}

Test(xml, a_malformed_file_is_refused_with_its_line) {
    ASSERT_FAILS(parse_xml("<a>\n<b>\n</a>", &error), WFC_BAD_DATA, "a.xml:3: bad XML: mismatched");
    ASSERT_FAILS(parse_xml("<!DOCTYPE a [<!ENTITY e 'e'>]><a>&e;</a>", &error), WFC_BAD_DATA,
                 "DOCTYPE");
    char deep[3 * (XML_MAX_DEPTH + 1) + 1] = "";
    for (size_t i = 0; i + 1 < sizeof deep; i++) {
        deep[i] = "<a>"[i % 3];
    }
    ASSERT_FAILS(parse_xml(deep, &error), WFC_OVER_LIMIT, "64 deep");
}

Test(xml, attributes_are_read_or_refused_by_name) {
    ASSERT_OK(parse_xml("<a n=' 12 ' w='1,5' on='True' way='MRV'/>", &error));
    uint32_t number = 3;
    ASSERT_OK(wfci_xml_unsigned(root, "absent", 0, 9, &number, &error));
    cr_assert_eq(number, 3);
    ASSERT_OK(wfci_xml_unsigned(root, "n", 0, 12, &number, &error));
    cr_assert_eq(number, 12);
    ASSERT_FAILS(wfci_xml_unsigned(root, "n", 0, 9, &number, &error), WFC_BAD_DATA, "from 0 to 9");
    double real;
    ASSERT_FAILS(wfci_xml_real(root, "w", &real, &error), WFC_BAD_DATA, "no comma");
    bool flag = false;
    ASSERT_OK(wfci_xml_bool(root, "on", &flag, &error));
    cr_assert(flag);
    ASSERT_FAILS(wfci_xml_bool(root, "n", &flag, &error), WFC_BAD_DATA, "true or false");
    ASSERT_OK(wfci_xml_choice(root, "way", "entropy mrv", &number, &error));
    cr_assert_eq(number, 1);
    ASSERT_FAILS(wfci_xml_choice(root, "way", "mr mrvs", &number, &error), WFC_BAD_DATA, "mr mrvs");
    const char *text;
    ASSERT_FAILS(wfci_xml_require(root, "name", &text, &error), WFC_BAD_DATA, "a.xml:1: <a> needs");
}

Test(xml, a_slip_is_reported_and_a_foreign_name_is_not) {
    static const char *const SLIPS[] = {"<a wieght='1'/>", "<a Weight='1'/>", "<a weigt='1'/>",
                                        "<a weights='1'/>", "<a waight='1'/>"};
    for (size_t i = 0; i < COUNT_OF(SLIPS); i++) {
        ASSERT_OK(parse_xml(SLIPS[i], &error));
        ASSERT_FAILS(wfci_xml_check_attributes(root, "name weight", &error), WFC_BAD_DATA,
                     "did you mean weight?");
    }
    ASSERT_OK(parse_xml("<a weight='1' height='2' author='' x=''>\n<tiel/></a>", &error));
    ASSERT_OK(wfci_xml_check_attributes(root, "weight height N", &error));
    ASSERT_FAILS(wfci_xml_check_children(root, "tile", &error), WFC_BAD_DATA, "a.xml:2:");
}

Test(xml, decimals_are_read_without_the_locale) {
    static const struct {
        const char *text;
        double value;
    } GOOD[] = {{"0.49", 0.49}, {" -1.5 ", -1.5}, {".5", 0.5},     {"2.", 2},
                {"1e-3", 1e-3}, {"+25E2", 2500},  {"0e999999", 0}, {"100000000000000000000", 1e20}};
    double value;
    for (size_t i = 0; i < COUNT_OF(GOOD); i++) {
        cr_assert(wfci_scan_real(GOOD[i].text, &value) && value == GOOD[i].value, "%s",
                  GOOD[i].text);
    }
    static const char *const BAD[] = {"", ".", "1.2.3", "1e", "nan", "1 2", "0x1"};
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        cr_assert_not(wfci_scan_real(BAD[i], &value), "%s", BAD[i]);
    }
}
