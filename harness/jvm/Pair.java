package javafx.util;

import java.util.AbstractMap;

/** A stand-in for the pair that the judge gives every Java solution. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
    private static final long serialVersionUID = 1L;

    public Pair(K key, V value) {
        super(key, value);
    }
}
