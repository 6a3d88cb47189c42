#include "argand/bulletml/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <pugixml.hpp>

#include "argand/bulletml/excerpt.hpp"
#include "argand/bulletml/limits.hpp"

namespace argand::bulletml {
namespace {

constexpr std::array<std::string_view, 20> tag_names{
    "bulletml", "bullet",     "action",    "fire",      "changeDirection", "changeSpeed", "accel",
    "vanish",   "repeat",     "bulletRef", "actionRef", "fireRef",         "wait",        "direction",
    "speed",    "horizontal", "vertical",  "term",      "times",           "param"};
constexpr std::array<std::string_view, 5> mode_names{"", "aim", "absolute", "relative", "sequence"};

// pugixml gives places as offsets into the file as UTF-8, whatever it was saved as.
class Lines {
public:
    Lines(std::string_view bytes, pugi::xml_encoding encoding) {
        const bool big_endian = encoding == pugi::encoding_utf16_be || encoding == pugi::encoding_utf32_be;
        const std::size_t width = unit_width(encoding);
        std::ptrdiff_t offset = 0;
        for (char32_t last = 0; bytes.size() >= width; bytes.remove_prefix(width)) {
            char32_t unit = 0;
            for (std::size_t i = 0; i < width; ++i)
                unit = unit << 8 | static_cast<unsigned char>(bytes[big_endian ? i : width - 1 - i]);
            if (unit == '\r' || (unit == '\n' && last != '\r')) ends_.push_back(offset);
            offset += encoding == pugi::encoding_utf8 ? 1 : utf8_length(unit);
            last = unit;
        }
    }

    [[nodiscard]] int at(std::ptrdiff_t offset) const {
        return 1 + static_cast<int>(std::ranges::lower_bound(ends_, offset) - ends_.begin());
    }

private:
    static std::size_t unit_width(pugi::xml_encoding encoding) {
        if (encoding == pugi::encoding_utf16_le || encoding == pugi::encoding_utf16_be) return 2;
        return encoding == pugi::encoding_utf32_le || encoding == pugi::encoding_utf32_be ? 4 : 1;
    }

    static int utf8_length(char32_t unit) {
        const bool half_of_pair = unit >= 0xd800 && unit < 0xe000;
        return unit < 0x80 ? 1 : (unit < 0x800 || half_of_pair) ? 2 : unit < 0x10000 ? 3 : 4;
    }

    std::vector<std::ptrdiff_t> ends_;
};

// pugixml skips a DOCTYPE and expands only XML's own five entities, so nothing outside the file is read.
pugi::xml_parse_result parse_xml(pugi::xml_document& xml, std::string& bytes) {
    constexpr int max_repairs = 16;
    for (int repairs = 0;; ++repairs) {
        const auto result = xml.load_buffer(bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_ws_pcdata);
        // Files in use have attributes with no blank between them, which libBulletML accepts.
        const auto at = static_cast<std::size_t>(result.offset);
        const bool lacks_blank = result.status == pugi::status_bad_attribute &&
                                 result.encoding == pugi::encoding_utf8 && at > 0 &&
                                 (bytes[at - 1] == '"' || bytes[at - 1] == '\'');
        if (!lacks_blank || repairs == max_repairs) return result;
        bytes.insert(at, 1, ' ');
    }
}

std::string_view local_name(pugi::xml_node node) {
    const std::string_view name = node.name();
    return name.substr(name.rfind(':') + 1);
}

std::string text_of(pugi::xml_node node) {
    std::string text;
    for (const pugi::xml_node piece : node) text += piece.value();
    return text;
}

class Reader {
public:
    Reader(const Lines& lines, Program& program) : lines_(lines), program_(program) {}

    Element root(const pugi::xml_document& xml) {
        const pugi::xml_node node = xml.document_element();
        if (local_name(node) != "bulletml")
            throw Fault(site(node), fmt::format("the root element is {}, not <bulletml>", excerpt(node.name())));
        for (pugi::xml_node next = node.next_sibling(); !next.empty(); next = next.next_sibling())
            if (next.type() == pugi::node_element) throw Fault(site(next), "malformed XML: a second root element");
        for (const pugi::xml_attribute attribute : node.attributes())
            if (std::string_view(attribute.value()) == "horizontal") program_.horizontal = true;
        return read(node, 0);
    }

private:
    Element read(pugi::xml_node node, int depth) {
        if (depth > deepest_nesting)
            throw Fault(site(node), fmt::format("elements nest deeper than the limit of {}", deepest_nesting));
        Element element{.tag = tag_of(node), .line = site(node).line, .label = node.attribute("label").value()};
        for (const pugi::xml_node child : node)
            if (child.type() == pugi::node_element) element.children.push_back(read(child, depth + 1));
        if (element.tag < Tag::wait) return element;
        element.mode = mode_of(node);
        if (element.children.empty()) element.formula = compile_formula(text_of(node), program_.terms, site(node));
        return element;
    }

    [[nodiscard]] Tag tag_of(pugi::xml_node node) const {
        const auto* found = std::ranges::find(tag_names, local_name(node));
        if (found == tag_names.end()) throw Fault(site(node), fmt::format("unknown element {}", excerpt(node.name())));
        return static_cast<Tag>(found - tag_names.begin());
    }

    [[nodiscard]] Mode mode_of(pugi::xml_node node) const {
        const std::string_view type = node.attribute("type").value();
        const auto* found = std::ranges::find(mode_names, type);
        if (found != mode_names.end()) return static_cast<Mode>(found - mode_names.begin());
        throw Fault(site(node), fmt::format("unknown type {}; use aim, absolute, relative or sequence", excerpt(type)));
    }

    [[nodiscard]] Site site(pugi::xml_node node) const { return program_.site(lines_.at(node.offset_debug())); }

    const Lines& lines_;
    Program& program_;
};

}  // namespace

std::string_view name_of(Tag tag) { return tag_names[static_cast<std::size_t>(tag)]; }

const Element* Element::find(Tag wanted) const {
    const auto found = std::ranges::find(children, wanted, &Element::tag);
    return found == children.end() ? nullptr : &*found;
}

Element read_document(std::string_view bytes, Program& program) {
    if (bytes.size() > longest_file)
        throw Error(fmt::format("{}: it has {} bytes, and the limit is {}", program.file, bytes.size(), longest_file));
    std::string text(bytes);
    pugi::xml_document xml;
    const pugi::xml_parse_result result = parse_xml(xml, text);
    const Lines lines(text, result.encoding);
    if (result.status == pugi::status_no_document_element)
        throw Fault(program.site(1), "the file is empty of XML elements; it needs a <bulletml>");
    if (!result)
        throw Fault(program.site(lines.at(result.offset)), fmt::format("malformed XML: {}", result.description()));
    return Reader(lines, program).root(xml);
}

}  // namespace argand::bulletml
