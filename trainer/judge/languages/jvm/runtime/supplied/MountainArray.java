package supplied;

public interface MountainArray {
    int get(int index);
    int length();
}
