// The same in Java.
