#pragma once

#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "argand/base/error.hpp"

// Plain values as they lie in memory, for another process of the same program.
namespace argand::render {

class ByteWriter {
public:
    std::string bytes;

    template <class Value>
    void value(const Value& value) {
        raw(std::span(&value, 1));
    }

    template <class... Values>
    void values(const Values&... each) {
        (value(each), ...);
    }

    /// The items after their count.
    template <class Items>
    void list(const Items& items) {
        value(items.size());
        raw(std::span(items));
    }

    template <class Item>
    void raw(std::span<Item> items) {
        static_assert(std::is_trivially_copyable_v<Item>);
        bytes.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
    }
};

/// Reading past the end is an Error.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    template <class Value>
    [[nodiscard]] Value value() {
        Value value{};
        take(1, sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
        return value;
    }

    template <class... Values>
    void values(Values&... each) {
        ((each = value<Values>()), ...);
    }

    template <class Item>
    [[nodiscard]] std::vector<Item> list() {
        const std::string_view bytes = take(value<std::size_t>(), sizeof(Item));
        std::vector<Item> items(bytes.size() / sizeof(Item));
        bytes.copy(reinterpret_cast<char*>(items.data()), bytes.size());
        return items;
    }

    [[nodiscard]] std::string_view text() { return take(value<std::size_t>(), 1); }

private:
    std::string_view take(std::size_t count, std::size_t size) {
        if (count > rest_.size() / size) throw Error("a scene was cut short on its way");
        return std::exchange(rest_, rest_.substr(count * size)).substr(0, count * size);
    }

    std::string_view rest_;
};

}  // namespace argand::render
