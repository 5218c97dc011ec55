// Plain C++ trees for the library's races. `build_X` takes the values, and `run_X` the steps of one
// whole loop; it returns the same checksum as the loop in Python. Nothing is checked.
#include <algorithm>
#include <cstdint>
#include <vector>

using i64 = std::int64_t;
constexpr std::uint64_t M = 998244353;

struct Affine {
    i64 a = 1, b = 0;
    Affine operator*(Affine g) const { return {i64(a * g.a % M), i64((b * g.a + g.b) % M)}; }
    i64 last() const { return b; }
};

struct BestRun {
    i64 sum = 0, prefix = -(1LL << 60), suffix = prefix, best = prefix;
    BestRun operator*(BestRun r) const {
        return {sum + r.sum, std::max(prefix, sum + r.prefix), std::max(r.suffix, suffix + r.sum),
                std::max({best, r.best, suffix + r.prefix})};
    }
    i64 last() const { return best; }
};

template <class Value> struct Tree {
    struct Step { i64 index, start, stop; Value value; };
    std::vector<Value> nodes;
    i64 size;

    void build(const Value *values, int count) {
        size = count;
        nodes.assign(2 * size, {});
        std::copy(values, values + size, nodes.begin() + size);
        for (i64 o = size - 1; o; o--) nodes[o] = nodes[2 * o] * nodes[2 * o + 1];
    }

    i64 run(const Step *steps, int count) {
        i64 total = 0;
        for (const Step *step = steps; step < steps + count; step++) {
            i64 o = size + step->index;
            nodes[o] = step->value;
            while (o >>= 1) nodes[o] = nodes[2 * o] * nodes[2 * o + 1];
            Value left, right;
            for (i64 l = size + step->start, r = size + step->stop; l < r; l >>= 1, r >>= 1) {
                if (l & 1) left = left * nodes[l++];
                if (r & 1) right = nodes[--r] * right;
            }
            total ^= (left * right).last();
        }
        return total;
    }
};

struct LazyTree {
    struct Step { i64 low, high; Affine change; i64 start, stop; };
    std::vector<i64> sums;
    std::vector<Affine> notes;
    i64 size;
    int height;

    void build(const i64 *values, int count) {
        for (height = 0; (size = 1LL << height) < count;) height++;
        sums.assign(2 * size, 0);
        notes.assign(size, {});
        std::copy(values, values + count, sums.begin() + size);
        for (i64 o = size - 1; o; o--) pull(o);
    }
    void pull(i64 o) { sums[o] = (sums[2 * o] + sums[2 * o + 1]) % M; }
    void apply(i64 o, int level, Affine f) {
        sums[o] = (f.a * sums[o] + (f.b << level)) % M;
        if (level) notes[o] = notes[o] * f;
    }
    void expose(i64 l, i64 r) {
        for (int level = height; level; level--)
            for (i64 edge : {l, r})
                if (i64 o = edge >> level; o << level != edge) {
                    apply(2 * o, level - 1, notes[o]);
                    apply(2 * o + 1, level - 1, notes[o]);
                    notes[o] = {};
                }
    }

    i64 run(const Step *steps, int count) {
        i64 total = 0;
        for (const Step *step = steps; step < steps + count; step++) {
            i64 low = size + step->low, high = size + step->high, sum = 0;
            expose(low, high);
            for (i64 l = low, r = high, level = 0; l < r; l >>= 1, r >>= 1, level++) {
                if (l & 1) apply(l++, level, step->change);
                if (r & 1) apply(--r, level, step->change);
            }
            for (int level = 1; level <= height; level++)
                for (i64 edge : {low, high})
                    if (edge >> level << level != edge) pull(edge >> level);
            expose(size + step->start, size + step->stop);
            for (i64 l = size + step->start, r = size + step->stop; l < r; l >>= 1, r >>= 1) {
                if (l & 1) sum += sums[l++];
                if (r & 1) sum += sums[--r];
            }
            total ^= sum % M;
        }
        return total;
    }
};

// A Li Chao tree over -2^30 <= x < 2^30, whose nodes are made on demand.
struct LiChao {
    struct Line { i64 a, b; i64 at(i64 x) const { return a * x + b; } };
    struct Node { Line line; int child[2]; };
    struct Step { Line line; i64 x; };
    std::vector<Node> nodes;

    void build(const i64 *, int) { nodes = {{{0, INT64_MAX}, {}}}; }
    void add(Line line) {
        for (i64 o = 0, low = -(1 << 30), high = 1 << 30;;) {
            i64 middle = (low + high) >> 1;
            Line &held = nodes[o].line;
            if (line.at(middle) < held.at(middle)) std::swap(line, held);
            bool right = line.at(low) >= held.at(low);
            if (right && line.at(high - 1) >= held.at(high - 1)) return;
            (right ? low : high) = middle;
            if (!nodes[o].child[right]) {
                nodes[o].child[right] = nodes.size();
                return nodes.push_back({line, {}});
            }
            o = nodes[o].child[right];
        }
    }

    i64 run(const Step *steps, int count) {
        i64 total = 0;
        for (const Step *step = steps; step < steps + count; step++) {
            add(step->line);
            i64 best = INT64_MAX, o = 0, bit = 30;
            do best = std::min(best, nodes[o].line.at(step->x));
            while (bit >= 0 && (o = nodes[o].child[(step->x + (1 << 30)) >> bit-- & 1]));
            total ^= best;
        }
        return total;
    }
};

#define EXPORT(name, Type, Value)                                                             \
    static Type name;                                                                         \
    extern "C" void build_##name(const Value *values, int n) { name.build(values, n); }       \
    extern "C" i64 run_##name(const Type::Step *steps, int n) { return name.run(steps, n); }

EXPORT(affine, Tree<Affine>, Affine)
EXPORT(best_run, Tree<BestRun>, BestRun)
EXPORT(affine_sums, LazyTree, i64)
EXPORT(lines, LiChao, i64)
