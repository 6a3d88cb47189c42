#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace argand::sheets {

/// The tokens of a Danmakufu definition file, without its comments. Whatever is not as asked is a TextError.
class ShotTokens {
public:
    enum class Kind : std::uint8_t { end, word, number, string, sign };

    struct Token {
        Kind kind = Kind::end;
        std::string_view text{};  ///< A string's has its quotes.
        int line = 1;
    };

    /// The text must outlive this.
    explicit ShotTokens(std::string_view text) : rest_(text), ahead_(scan()) {}

    [[nodiscard]] const Token& peek() const { return ahead_; }
    Token next();
    /// Takes the next token if it is this one.
    bool accept(std::string_view text);
    void expect(std::string_view text);

    double number();
    /// `(1, 2, 3)`, or one number with no brackets.
    std::vector<double> numbers();
    std::string_view word();
    /// Without its quotes. A backslash is an ordinary letter.
    std::string_view string();

private:
    Token take(Kind kind, const char* wanted);
    [[noreturn]] void refuse_next(std::string_view wanted) const;
    std::string_view advance(std::size_t count);
    void skip_blanks();
    Token scan();

    std::string_view rest_;
    int line_ = 1;
    Token ahead_;
};

}  // namespace argand::sheets
