#pragma once
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

namespace inkmine::importer {

/// Part of a Spectrum's memory, such as one room, read by offset.
class Bytes {
public:
    explicit Bytes(std::span<const std::uint8_t> bytes) : bytes_{bytes} {}

    [[nodiscard]] std::uint8_t operator[](int offset) const { return span(offset, 1)[0]; }
    [[nodiscard]] int word(int offset) const { return (*this)[offset] | (*this)[offset + 1] << 8; }
    [[nodiscard]] bool bit(int offset, int number) const { return ((*this)[offset] >> number & 1) != 0; }
    [[nodiscard]] int signed_byte(int offset) const { return static_cast<std::int8_t>((*this)[offset]); }

    [[nodiscard]] std::span<const std::uint8_t> span(int offset, int count) const {
        assert(offset >= 0 && offset + count <= std::ssize(bytes_));
        return bytes_.subspan(offset, count);
    }
    [[nodiscard]] Bytes part(int offset, int count) const { return Bytes{span(offset, count)}; }

private:
    std::span<const std::uint8_t> bytes_;
};

/// All that a 48K Spectrum addresses. The ROM, and whatever was not loaded, is zero.
class Memory {
public:
    static constexpr int size = 65536, ram_start = 16384;

    /// Bytes that would fall in the ROM or past the end are lost.
    void load(int address, std::span<const std::uint8_t> data) {
        for (const std::uint8_t byte : data) {
            if (address >= ram_start && address < size) bytes_[address] = byte;
            ++address;
        }
    }
    [[nodiscard]] Bytes bytes() const { return Bytes{bytes_}; }

private:
    std::vector<std::uint8_t> bytes_ = std::vector<std::uint8_t>(size);
};

}  // namespace inkmine::importer
