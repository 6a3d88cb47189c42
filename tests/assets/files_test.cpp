// Files as people save them: encodings, letter case, and kinds of picture.

#include <random>

#include "argand/asset_files/disk.hpp"
#include "argand/asset_files/file_cache.hpp"
#include "argand/asset_files/picture.hpp"
#include "argand/asset_files/text_file.hpp"
#include "art_folder.hpp"

using namespace argand;
using namespace argand::test;

namespace {

std::string bytes_of_utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text)
        for (const int shift : {big_endian ? 8 : 0, big_endian ? 0 : 8}) bytes += static_cast<char>(unit >> shift);
    return bytes;
}

}  // namespace

TEST_CASE("a text reads the same in every encoding and with any line ends") {
    std::mt19937 random(17);
    const std::vector<std::pair<std::string, std::u16string>> pieces{
        {"a = 1", u"a = 1"}, {"Ж", u"Ж"}, {"一境", u"一境"}, {"𠮷", u"𠮷"}, {".\n", u".\r\n"}, {",\n", u",\r"}};
    for (int trial = 0; trial < 50; ++trial) {
        std::string expected = "start: ";
        std::u16string text = u"start: ";
        for (int i = 0; i < 6; ++i) {
            const auto& [narrow, wide] = pieces[random() % pieces.size()];
            expected += narrow, text += wide;
        }
        for (const bool big_endian : {false, true}) {
            CHECK(decode_text(bytes_of_utf16(text, big_endian)) == expected);
            CHECK(decode_text(bytes_of_utf16(u'\uFEFF' + text, big_endian)) == expected);
        }
        CHECK(decode_text(expected) == expected);
        CHECK(decode_text("\xEF\xBB\xBF" + expected) == expected);
    }
    CHECK(decode_text("\x92\x65\x96\x8B\\\x95\x5C\r\n") == "弾幕\\表\n");
    CHECK(decode_text("").empty());
}

TEST_CASE("text that is in no known encoding names its line") {
    CHECK(says(error_of([] { return decode_text("a\r\n境界\r\nb\xFF"); }), "line 3: this is not text"));
    CHECK(says(error_of([] { return decode_text(bytes_of_utf16(u"\uFEFFa\nb", false) + 'c'); }), "line 2"));
    CHECK(decode_text_leniently("caf\xE9\n") == "caf\uFFFD\n");
    CHECK(TextError(3, "a: b", 9).about("c").in_file("d.txt") == "d.txt:3:9: c: a: b");
}

TEST_CASE("a file is found in another letter case, but its exact name comes first") {
    const ArtFolder folder;
    for (const char* name : {"My Art/Ёж.txt", "My Art/a.txt", "My Art/A.txt"}) folder.write(name, name);
    const auto text_of = [&](const char* name) { return read_from_disk(folder.path / name, 100); };
    CHECK(text_of("my art\\ёЖ.TXT") == "My Art/Ёж.txt");
    CHECK(text_of("MY ART/../my art/./a.txt") == "My Art/a.txt");
    CHECK(text_of("My Art/A.txt") == "My Art/A.txt");
    CHECK(says(folder.refusal([&] { return text_of("my art/ёж.txt2"); }), "in My Art, did you mean \"Ёж.txt\"?"));
    CHECK(says(folder.refusal([&] { return text_of("My Arts/a.txt"); }), "did you mean \"My Art\"?"));
    CHECK(says(folder.refusal([&] { return text_of("My Art/My Art/a.txt"); }), "did you mean \"../My Art/a.txt\"?"));
    CHECK(find_on_disk(folder.path / "ART.png/\xFF") == folder.path / "ART.png/\xFF");
}

TEST_CASE("a cached file is parsed again only when its bytes change") {
    const ArtFolder folder;
    FileCache<std::string> cache;
    int parses = 0;
    const auto saved = [&](std::string_view bytes) {
        folder.write("a.txt", bytes);
        return *cache.get(folder.path / "a.txt", 9, [&](std::string_view text) { return ++parses, std::string(text); });
    };
    CHECK(saved("one") == "one");
    CHECK(saved("one") == "one");
    CHECK(parses == 1);
    CHECK(saved("two") == "two");
}

// Both samples are 32 x 16: black on the left, and (255, 128, 0) on the right.
TEST_CASE("PNG and JPEG pictures are read, and damaged ones and other kinds refused") {
    const std::string file = sample(GENERATE("halves.jpg", "halves.png"));
    const Bitmap bitmap = decode_picture(file, 32);
    REQUIRE((bitmap.width == 32 && bitmap.height == 16));
    const std::vector<int> expected{0, 0, 0, 255, 255, 128, 0, 255};
    for (std::size_t i = 0; i < expected.size(); ++i)
        CHECK(std::abs(bitmap.bytes[i / 4 * 4 * 24 + i % 4] - expected[i]) <= 3);
    CHECK(error_of([&] { return decode_picture(file, 31); }) == "is 32 x 16 pixels; the limit is 31 x 31");
    for (const std::size_t size : {std::size_t{5}, file.size() / 2, file.size() - 24})
        CHECK(says(error_of([&] { return decode_picture(file.substr(0, size), 32); }), "is a damaged"));
    CHECK(says(error_of([] { return decode_picture("BM6", 32); }), "nor a JPEG; save it as one of those"));
}
