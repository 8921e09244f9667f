// SPDX-License-Identifier: MIT
#pragma once

#include "model/parallel.h"

#include <QList>

#include <iterator>

namespace gavel {

/// A list that is shared page by page, so that changing one item of a copy does not copy all the others.
/// Iterators only read; edit() is the one way to write, and threads may edit different items of a list that is
/// not shared.
template <class T>
class PagedList {
public:
    class const_iterator {
    public:
        using iterator_category = std::bidirectional_iterator_tag;
        using value_type = T;
        using difference_type = qsizetype;
        using pointer = const T *;
        using reference = const T &;

        const_iterator() = default;
        const_iterator(const PagedList *list, qsizetype index) : m_list(list), m_index(index) {}

        const T &operator*() const { return m_list->at(m_index); }
        const T *operator->() const { return &m_list->at(m_index); }
        const_iterator &operator++() { return *this = {m_list, m_index + 1}; }
        const_iterator &operator--() { return *this = {m_list, m_index - 1}; }
        const_iterator operator++(int) { return {m_list, m_index++}; }
        const_iterator operator--(int) { return {m_list, m_index--}; }
        friend qsizetype operator-(const const_iterator &a, const const_iterator &b) { return a.m_index - b.m_index; }
        friend bool operator==(const const_iterator &, const const_iterator &) = default;

    private:
        const PagedList *m_list = nullptr;
        qsizetype m_index = 0;
    };
    using value_type = T;

    [[nodiscard]] qsizetype size() const { return m_size; }
    [[nodiscard]] bool isEmpty() const { return m_size == 0; }
    [[nodiscard]] const T &at(qsizetype index) const { return m_pages.at(index / pageSize).at(index % pageSize); }
    [[nodiscard]] const T &operator[](qsizetype index) const { return at(index); }
    [[nodiscard]] const T &first() const { return at(0); }
    [[nodiscard]] const T &constFirst() const { return at(0); }
    [[nodiscard]] const T &last() const { return at(m_size - 1); }
    [[nodiscard]] const_iterator begin() const { return {this, 0}; }
    [[nodiscard]] const_iterator end() const { return {this, m_size}; }

    [[nodiscard]] T &edit(qsizetype index) { return m_pages[index / pageSize][index % pageSize]; }

    /// Adds an empty item, to be filled in.
    T &append()
    {
        if (m_size++ % pageSize == 0)
            m_pages.emplace_back().reserve(pageSize);
        return m_pages.last().emplace_back();
    }

    /// A list of `size` items, which `fill(item, index)` fills in on all cores.
    template <class Fill>
    [[nodiscard]] static PagedList made(qsizetype size, const Fill &fill)
    {
        PagedList list;
        list.m_size = size;
        list.m_pages.resize((size + pageSize - 1) / pageSize);
        QList<T> *const pages = list.m_pages.data();
        forRunsInParallel(size, [&](qsizetype begin, qsizetype end) {
            for (qsizetype index = (begin + pageSize - 1) / pageSize * pageSize; index < end;) {
                QList<T> &page = pages[index / pageSize];
                page.resize(std::min(pageSize, size - index));
                for (T &item : page)
                    fill(item, index++);
            }
        });
        return list;
    }

private:
    static constexpr qsizetype pageSize = 64;

    QList<QList<T>> m_pages;
    qsizetype m_size = 0;
};

} // namespace gavel
